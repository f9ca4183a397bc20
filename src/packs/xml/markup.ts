/**
 * Comments, CDATA, instructions and tags, in text that need not be well-formed. Each alternative either
 * stops at the next "<" or always matches, which keeps a search linear.
 */
export const MARKUP =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|<[^<>!?][^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>/g;

export interface OpenTag {
  readonly name: string;
  readonly start: number;
}

export function isTag(markup: string): boolean {
  return markup[1] !== '!' && markup[1] !== '?';
}

/** The elements still open where the text ends, outermost first. Stops as soon as there are too many. */
export function openTags(text: string, maxDepth = Infinity): OpenTag[] {
  const open: OpenTag[] = [];
  for (const { 0: markup, index } of text.matchAll(MARKUP)) {
    if (!isTag(markup)) continue;
    if (markup[1] === '/') {
      open.pop();
      continue;
    }
    open.push({ name: markup.slice(1, markup.search(/[\s/>]/)), start: index });
    if (open.length > maxDepth) break;
    if (markup.endsWith('/>')) open.pop();
  }
  return open;
}
