import type { NewPart } from '../../contract/coach';
import { PART_KINDS } from '../../games/catalog-parts';
import { freeName } from '../../packs/names';
import { partsOf } from '../../packs/part-kind';
import { readPack } from '../../packs/read';
import { addPart, namesOf } from '../../packs/source';
import { applyEdits } from '../../packs/xml/edits';
import { t, verbatim } from '../../primitives/words';
import type { Gives } from '../../protocol/to-host';
import type { StoredPacks } from './stored-packs';

/** The same in every language, so that there is only ever one. */
const PACK = verbatim('Moments');
const EMPTY_PACK = '<?xml version="1.0" encoding="UTF-8"?>\n<arcade version="1">\n</arcade>\n';

/** Adds a moment of a replay to the player's pack of them. */
export async function keepPuzzle(
  storedPacks: StoredPacks,
  { kind: key, value }: NewPart,
): Promise<Gives<'keepPuzzle'>> {
  await storedPacks.refresh();
  const text = storedPacks.find('global', PACK)?.text ?? EMPTY_PACK;
  const { draft } = readPack(text, PART_KINDS);
  const kind = PART_KINDS.find((known) => known.key === key);
  if (!kind || draft?.format !== 'arcade')
    return { words: t('Couldn’t save because the pack “{pack}” can’t be read.', { pack: PACK }) };
  const name = freeName(value.name, namesOf(partsOf(draft, kind)));
  await storedPacks.save(
    'global',
    PACK,
    applyEdits(text, addPart({ text, draft }, kind.write({ ...value, name }))),
  );
  return {
    words: t('Saved as “{name}” in the pack “{pack}”. Find it under Custom Tetris puzzles.', {
      name,
      pack: PACK,
    }),
    saved: { name, pack: PACK },
  };
}
