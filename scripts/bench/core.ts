import fs from 'node:fs';
import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { itemAt, range } from '../../src/primitives/lists';
import { largestFigure } from '../bots/largest-figure';
import { currentVsix } from '../editor/sandbox';
import { ROOT } from '../project';
import { against, atMost, median, timed, type Measurement } from './measurements';

export function packOf(games: number, prefix = ''): string {
  const levels = '<level speed="2" lines="5"><piece shape="I"/><piece shape="T"/></level>\n'.repeat(5);
  return `<arcade>${range(games)
    .map((game) => `<tetris name="${prefix}${game}">\n${levels}</tetris>\n`)
    .join('')}</arcade>`;
}

/** Modules bundled as they ship. tsx adds a call to every closure and import, which would be measured too. */
function bundled(...modules: string[]): unknown {
  const contents = modules.map((module) => `export * from './src/${module}';`).join('');
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, write: false, globalName: 'built' });
  return runInThisContext(`(() => { ${itemAt(outputFiles, 0).text}; return built; })()`);
}

type Core = typeof import('../../src/packs/read') &
  typeof import('../../src/games/catalogue') &
  typeof import('../../src/games/one-touch/solver');

/** What needs no editor. */
export function measureCore(): Measurement[] {
  const { readPack, PART_KINDS, hintFor } = bundled(
    'packs/read',
    'games/catalogue',
    'games/one-touch/solver',
  ) as Core;
  const [small, large] = [packOf(200), packOf(2000)];
  const readings = range(15).map(
    () => [timed(() => readPack(large, PART_KINDS)), timed(() => readPack(small, PART_KINDS))] as const,
  );
  const hints = range(10).map((seed) => {
    const { figure, stroke } = largestFigure(seed);
    return timed(() => hintFor(figure, stroke));
  });
  const reading = [median(readings.map(([time]) => time)), median(readings.map(([, time]) => time))] as const;
  return [
    against('Reading a pack of 2,000 games, against 200', reading, 12, 'ms'),
    atMost('A hint at the size limit, the slowest of 10', Math.max(...hints), 50, 'ms'),
  ];
}

export function measurePackage(): Measurement[] {
  const vsix = currentVsix();
  const pictures = zipEntries(vsix).filter(({ name }) => name.includes('docs/pictures/'));
  const whole = fs.statSync(vsix).size / 1024;
  const picturesSize = pictures.reduce((sum, { size }) => sum + size / 1024, 0);
  return [
    atMost('The .vsix without the README’s pictures', whole - picturesSize, 300, 'KB'),
    atMost('The whole .vsix', whole, 600, 'KB'),
  ];
}

/** Each file of a zip archive with its packed size, from the directory at the archive's end. */
function zipEntries(file: string): { name: string; size: number }[] {
  const zip = fs.readFileSync(file);
  const end = zip.lastIndexOf('PK\x05\x06');
  let at = zip.readUInt32LE(end + 16);
  return range(zip.readUInt16LE(end + 10)).map(() => {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const entry = { name: zip.toString('utf8', at + 46, nameEnd), size: zip.readUInt32LE(at + 20) };
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    return entry;
  });
}
