/** A typed http or https address in its clean form, with no fragment, user name or password. Undefined for anything else. */
export function webAddress(typed: string): string | undefined {
  const address = typed.trim();
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname, search } = new URL(address);
  return origin + pathname + search;
}
