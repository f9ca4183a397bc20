// Finds text that reads like English and does not go through translation. It judges by looks, so a single word in
// lower case escapes it outside markup. The test under a pseudo-language catches those.

import ts from 'typescript';
import { nodesIn, type Sources } from './sources';

/** These files contain text from other programs and from earlier releases, which is never translated. */
const FILES_OF_NAMES = /src\/(migrations\/|waiting\/(job-name|agents)\.ts)/;
/** The arguments of these calls are never shown to a player. */
const CALLS =
  /^(verbatim|v\.\w+|.*\.(log|querySelector(All)?|closest|includes|startsWith|indexOf|split)|matchMedia|focusNext|RegExp|RangeError)$/;
const TRANSLATING = /^(t|tAs|plural)$/;
const ATTRIBUTES = /^(class|className|d|viewBox|key|style|transform|font|translate|snippet)$/;
const SPOKEN_ATTRIBUTES = /^(aria-label|aria-roledescription|label|title|hint)$/;
const KEY_CODE =
  /^((Key|Arrow|Pad|Stick|SecondStick|Digit|Numpad)[A-Z\d§]\S*|Space|Enter|Escape|Backspace|Home|End|Tab|Slash|Shift\w*|Meta)$/;
/** Markup, a path of a drawing, or a font. */
const CODE = /^(<[!?]|<\w+ \w+="|M[-\d§ ]|\d+ §px|\(|data-)/;
const PROSE =
  /^(\$\([\w-]+\) )?(A [a-z]|[A-Z][a-z]+\b)|[a-z]{2}[,.:]? [a-z§“"(<]|§\S? [A-Za-z][a-z]+\b(?!-)|[ (“][A-Z][a-z]+ /;

function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return node.head.text + node.templateSpans.map(({ literal }) => `§${literal.text}`).join('');
}

function isExempt(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isSourceFile(parent)) return ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
  if (ts.isLiteralTypeNode(parent) || ts.isTaggedTemplateExpression(parent)) return true;
  if (ts.isCaseClause(parent) && parent.expression === node) return true;
  if (ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText())) return true;
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent))
    if (parent.name === node || ATTRIBUTES.test(parent.name.getText()))
      return !ts.isComputedPropertyName(node);
  if ((ts.isCallExpression(parent) || ts.isNewExpression(parent)) && parent.expression !== node) {
    const callee = parent.expression.getText();
    if (CALLS.test(callee) || (TRANSLATING.test(callee) && ts.isStringLiteralLike(node))) return true;
  }
  return isExempt(parent);
}

/** Whether the string is a member of a literal union, such as 'most score'. */
function isAnId(node: ts.Node, checker: ts.TypeChecker): boolean {
  // The type that `map` expects is inferred from the string itself.
  const call = ts.findAncestor(node, ts.isCallExpression);
  if (call?.expression.getText().endsWith('.map')) return false;
  const expected = ts.isStringLiteralLike(node) ? checker.getContextualType(node) : undefined;
  const types = expected?.isUnion() ? expected.types : expected ? [expected] : [];
  return /^[a-z]/.test(textOf(node) ?? '') && types.some((type) => type.isStringLiteral());
}

export function untranslatedIn({ files, checker }: Sources): ts.Node[] {
  return files
    .filter(({ fileName }) => !FILES_OF_NAMES.test(fileName))
    .flatMap(nodesIn)
    .filter((node) => {
      if (ts.isJsxText(node))
        return /\p{L}/u.test(node.text) && node.parent.getChildAt(0).getText() !== '<kbd>';
      const text = textOf(node);
      if (text === undefined || text === 'Break Arcade' || KEY_CODE.test(text) || CODE.test(text))
        return false;
      const isSpoken = ts.isJsxAttribute(node.parent) && SPOKEN_ATTRIBUTES.test(node.parent.name.getText());
      return (isSpoken || PROSE.test(text)) && !isExempt(node) && !isAnId(node, checker);
    });
}

const SHOWN_FIELDS = /^(title|displayName|altText|(markdownD|d)escription|enumDescriptions)$/;

/** The texts of a manifest that the editor shows, and that are not a "%key%". */
export function untranslatedInManifest(value: unknown, field = ''): string[] {
  if (typeof value === 'string')
    return SHOWN_FIELDS.test(field) && !/^(%.+%|Break Arcade)$/.test(value) ? [value] : [];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    untranslatedInManifest(inner, Array.isArray(value) ? field : key),
  );
}
