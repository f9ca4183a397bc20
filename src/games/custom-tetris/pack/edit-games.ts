import { freeName, nameKey } from '../../../packs/names';
import { addPart, namesOf, type Source } from '../../../packs/source';
import { addChildren, removeElements, setAttribute, type TextEdit } from '../../../packs/xml/edits';
import { type Level, STANDARD_SHAPE_NAMES } from '../../blocks/definition';
import { maxObstacles, SPEED } from '../limits';
import { DEFAULT_BOARD, DEFAULT_LEVEL, type GameDraft, type LevelDraft, type LevelSettings } from './draft';
import { gameElement, levelElement, pieceElement } from './write';

const FIRST_LEVEL: Level = { ...DEFAULT_LEVEL, lines: 10, shapes: [] };

export function addGame(source: Source): TextEdit[] {
  const name = freeName('New Game', namesOf(source.draft.games));
  return addPart(source, gameElement({ name, ...DEFAULT_BOARD, levels: [FIRST_LEVEL] }));
}

/** The results in the file follow their game. */
export function renameGame({ text, draft }: Source, game: GameDraft, name: string): TextEdit[] {
  const results = draft.results.filter(({ result }) => nameKey(result.game) === nameKey(game.name));
  return [
    ...setAttribute(text, game.element, 'name', name),
    ...results.flatMap(({ element }) => setAttribute(text, element, 'game', name)),
  ];
}

/** A level with more obstacles than the new board takes is cut down to fit. */
export function resizeBoard(
  { text }: Source,
  game: GameDraft,
  side: 'rows' | 'columns',
  cells: number,
): TextEdit[] {
  const most = maxObstacles({ ...game, [side]: cells });
  const crowded = game.levels.filter(({ settings }) => settings.obstacles > most);
  return [
    ...setAttribute(text, game.element, side, cells),
    ...crowded.flatMap(({ element }) => setAttribute(text, element, 'obstacles', most)),
  ];
}

/** The new level is the last one again, a little faster. */
export function addLevel({ text }: Source, game: GameDraft): TextEdit[] {
  const last = game.levels.at(-1);
  const level = last
    ? { ...last.settings, speed: Math.min(last.settings.speed + 1, SPEED.max), shapes: namesOf(last.pieces) }
    : FIRST_LEVEL;
  return addChildren(text, game.element, [levelElement(level)], last?.element);
}

/** A twist that is switched off leaves no attribute behind. */
export function setLevel<Key extends keyof LevelSettings>(
  { text }: Source,
  level: LevelDraft,
  key: Key,
  value: LevelSettings[Key],
): TextEdit[] {
  return setAttribute(
    text,
    level.element,
    key,
    key !== 'speed' && value === DEFAULT_LEVEL[key] ? undefined : value,
  );
}

/** The names of the shapes that fall in a level. */
export function shapesInPlay(level: LevelDraft): readonly string[] {
  return level.pieces.length > 0 ? namesOf(level.pieces) : STANDARD_SHAPE_NAMES;
}

/** Makes these the level's shapes. Pieces that stay are not touched. */
export function setShapes({ text }: Source, level: LevelDraft, names: readonly string[]): TextEdit[] {
  const wanted = new Set(names.map(nameKey));
  const present = new Set(namesOf(level.pieces).map(nameKey));
  const added = names.filter((name) => !present.has(nameKey(name)));
  const dropped = level.pieces.filter(({ name }) => !wanted.has(nameKey(name))).map(({ element }) => element);
  // Reusing the dropped elements first means that nothing is ever added next to something being removed.
  const [reused, removed] = [dropped.slice(0, added.length), dropped.slice(added.length)];
  const fresh = added.slice(reused.length).map(pieceElement);
  return [
    ...reused.flatMap((element, index) => setAttribute(text, element, 'shape', added[index])),
    ...removeElements(text, removed),
    ...(fresh.length > 0 ? addChildren(text, level.element, fresh) : []),
  ];
}
