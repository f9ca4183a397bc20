import fs from 'node:fs';
import path from 'node:path';
import { PART_KINDS } from '../../src/games/catalogue-parts';
import { PACK_EXTENSION } from '../../src/packs/pack';
import { type Reading, readPack } from '../../src/packs/read';
import { ROOT } from '../project';

/** One of the files of media/packs. */
export function readBuiltIn(name: string): Reading {
  return readPack(
    fs.readFileSync(path.join(ROOT, 'media', 'packs', name + PACK_EXTENSION), 'utf8'),
    PART_KINDS,
  );
}
