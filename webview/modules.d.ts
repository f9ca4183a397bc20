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

/** Whatever each `games/<id>/view` exports. */
declare module 'game-views' {
  const views: readonly import('./kit/game-view').GameView[];
  export default views;
}
