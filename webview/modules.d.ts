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
