// What esbuild.js makes importable.

declare module '*.css';

declare module '*.svg' {
  const markup: string;
  export default markup;
}

/** The inside of a 32×32 SVG. */
declare module 'picture:*' {
  const markup: string;
  export default markup;
}

/** For the standalone page, which has no editor to read these files for it. */
declare module 'site:packs' {
  /** The XML of each built-in pack, by name. */
  const packs: Readonly<Record<string, string>>;
  export default packs;
}

declare module 'site:languages' {
  /** Each translation is a file of its own, by its language's tag. */
  const languages: Readonly<
    Record<string, () => Promise<{ default: import('../src/primitives/short-keys').BuiltLanguage }>>
  >;
  export default languages;
}

declare module 'site:extension-id' {
  const id: string;
  export default id;
}

/** Styles with the colors that the manifest gives to the pieces. */
declare module 'site:colors';
