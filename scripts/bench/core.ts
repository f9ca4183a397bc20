import fs from 'node:fs';
import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { itemAt, range } from '../../src/primitives/lists';
import { NO_SCORES } from '../../src/records/scores';
import { largestFigure } from '../bots/largest-figure';
import { currentVsix } from '../editor/sandbox';
import { ROOT } from '../project';
import { against, atMost, type Measurement, median, timed } from './measurements';

export function packOf(games: number, prefix = ''): string {
  const levels = '<level speed="2" lines="5"><piece shape="I"/><piece shape="T"/></level>\n'.repeat(5);
  return `<arcade>${range(games)
    .map((game) => `<tetris name="${prefix}${game}">\n${levels}</tetris>\n`)
    .join('')}</arcade>`;
}

export function smallGames(games: number, withResults = false): string {
  const result = (game: number): string =>
    withResults ? `<result game="Game ${game}" score="${game + 1}"/>` : '';
  return `<arcade>${range(games)
    .map((game) => `<tetris name="Game ${game}"><level speed="2" lines="5"/></tetris>${result(game)}\n`)
    .join('')}</arcade>`;
}

/** Modules bundled as they ship. tsx adds a call to every closure and import, which would be measured too. */
export function bundled(...modules: string[]): unknown {
  const contents = modules.map((module) => `export * from './src/${module}';`).join('');
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, write: false, globalName: 'built' });
  return runInThisContext(`(() => { ${itemAt(outputFiles, 0).text}; return built; })()`);
}

type Core = typeof import('../../src/packs/read') &
  typeof import('../../src/games/catalogue-parts') &
  typeof import('../../src/games/one-touch/solver') &
  typeof import('../../src/sharing/pack-results') &
  typeof import('../../src/library/following') &
  typeof import('../../src/library/seen-parts');

/**
 * The median time for this many games and for a tenth of them, over 15 turns. The small one is the mean of ten in a
 * row, so that both sides run as long, and meet as many collections and interruptions.
 */
function againstATenth(games: number, taskFor: (games: number) => () => unknown): [number, number] {
  const [large, small] = [taskFor(games), taskFor(games / 10)];
  const times = range(15).map(() => [timed(large), timed(() => range(10).forEach(small)) / 10] as const);
  return [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
}

/** What needs no editor. */
export function measureCore(): Measurement[] {
  const { readPack, PART_KINDS, hintFor, partsIn, follow, importResults } = bundled(
    'packs/read',
    'games/catalogue-parts',
    'games/one-touch/solver',
    'records/pack-results',
    'records/following',
    'records/seen-parts',
  ) as Core;
  const reading = (games: number): (() => unknown) => {
    const text = packOf(games);
    return () => readPack(text, PART_KINDS);
  };
  const importing = (games: number): (() => unknown) => {
    const text = smallGames(games, true);
    return () => {
      const { pack } = readPack(text, PART_KINDS);
      const now = partsIn(pack, { address: 'global/A', id: 'global/A', name: 'A', source: 'global' });
      const { parts } = follow(
        {},
        { before: [], now, soundPacks: new Set(), strays: [], hasPast: () => false },
      );
      return importResults(NO_SCORES, 'global/A', parts, pack.results);
    };
  };
  const hints = range(10).map((seed) => {
    const { figure, stroke } = largestFigure(seed);
    return timed(() => hintFor(figure, stroke));
  });

  return [
    against('Reading a pack of 2,000 games, against 200', againstATenth(2000, reading), 12, 'ms'),
    against('Importing results for 4,000 games, against 400', againstATenth(4000, importing), 12, 'ms'),
    atMost('A hint at the size limit, the slowest of 10', Math.max(...hints), 50, 'ms'),
  ];
}

export function measurePackage(): Measurement[] {
  return [atMost('The .vsix', fs.statSync(currentVsix()).size / 1024, 450, 'KB')];
}
