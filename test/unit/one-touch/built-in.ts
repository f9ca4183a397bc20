import { readFileSync } from 'node:fs';
import { groupBy } from '../../../src/primitives/lists';
import { readPack } from '../../../src/packs/read';

export const builtIn = readPack(readFileSync('media/packs/One Touch.arcade.xml', 'utf8'));

export const builtInChapters = groupBy(builtIn.pack.figures, (figure) => figure.chapter);
