import type { Draft, GameDraft, LevelDraft, NamedPart, ResultDraft, ShapeDraft } from './draft';
import { EMPTY, FILLED, type Drawing } from './drawing';
import { readElement, type ElementRule } from './element-rule';
import { nameKey, numberedName } from './names';
import { DEFAULT_BOARD, DEFAULT_LEVEL } from './pack';
import type { Report } from './report';
import { BOOLEAN, INTEGER, keyword, NAME, orBlank, type ValueType } from './values';
import { VOCABULARY } from './vocabulary';
import { childrenOf, type Element } from './xml/element';

const CELLS_PER_OBSTACLE = 75;

const CELLS: ValueType<Drawing> = {
  expected: 'sixteen digits, each 0 or 1',
  parse(text) {
    const digits = text.replace(/\s/g, '');
    if (!/^[01]{16}$/.test(digits)) return undefined;
    return digits.replaceAll('0', EMPTY).replaceAll('1', FILLED).match(/.{4}/g) ?? undefined;
  },
};

const ARGB: ValueType<string> = {
  expected: 'a colour as a 32-bit ARGB number, such as -65536 for red',
  parse(text) {
    const argb = INTEGER.parse(text);
    if (argb === undefined || argb < -(2 ** 31) || argb >= 2 ** 32) return undefined;
    return `#${(argb & 0xffffff).toString(16).padStart(6, '0')}`;
  },
};

const ANYTHING: ValueType<string> = { expected: 'any text', parse: (text) => text };

const { tetris, level, result } = VOCABULARY;

/** The original program's words are Croatian: game, level, shape, result. */
const ORIGINAL = {
  tetris: { attributes: {}, children: ['igra', 'oblik', 'rezultat'] },
  igra: {
    attributes: { ime: NAME, redaka: tetris.attributes.rows, stupaca: tetris.attributes.columns },
    required: ['ime'],
    children: ['nivo'],
  },
  nivo: {
    attributes: {
      id: ANYTHING,
      brzina: level.attributes.speed,
      smjer: keyword({ Dolje: 'down', Gore: 'up', Lijevo: 'left', Desno: 'right' }),
      nagradnikvadratici: BOOLEAN,
      viselikova: BOOLEAN,
      prepreke: BOOLEAN,
    },
    children: ['oblik'],
  },
  oblik: { attributes: { ime: NAME, celije: CELLS, boja: orBlank(ARGB) }, required: ['ime'] },
  rezultat: {
    attributes: {
      tipigre: NAME,
      igrac: result.attributes.player,
      nivo: result.attributes.level,
      bodovi: INTEGER,
    },
    required: ['tipigre', 'bodovi'],
  },
} satisfies Record<string, ElementRule>;

export function readOriginal(root: Element, report: Report): Draft {
  readElement(root, ORIGINAL.tetris, report);
  const shelf = new ShapeShelf(report);
  for (const element of childrenOf(root, 'oblik')) shelf.define(element);
  const games = childrenOf(root, 'igra').map((element) => readGame(element, shelf, report));
  const results = childrenOf(root, 'rezultat').map((element) => readResult(element, report));
  return { format: 'original', root, shapes: shelf.shapes, games, figures: [], results };
}

function readGame(element: Element, shelf: ShapeShelf, report: Report): GameDraft {
  const values = readElement(element, ORIGINAL.igra, report);
  const {
    ime: name = '',
    redaka: rows = DEFAULT_BOARD.rows,
    stupaca: columns = DEFAULT_BOARD.columns,
  } = values;
  const sizeIsKnown = report.isSound({ element });
  const obstacles = Math.max(1, Math.round((rows * columns) / CELLS_PER_OBSTACLE));
  const levels = childrenOf(element, 'nivo').map((nivo) => readLevel(nivo, obstacles, shelf, report));
  return { element, name, rows, columns, sizeIsKnown, levels };
}

function readLevel(element: Element, obstacles: number, shelf: ShapeShelf, report: Report): LevelDraft {
  const values = readElement(element, ORIGINAL.nivo, report);
  const pieces = childrenOf(element, 'oblik').map((piece) => shelf.refer(piece));
  if (pieces.length === 0) {
    const message =
      'This level has no <oblik>, so it gets the standard seven shapes. Add one for each shape wanted.';
    report.warning(element.nameSpan, message);
  }
  return {
    element,
    pieces,
    settings: {
      speed: values.brzina ?? DEFAULT_LEVEL.speed,
      direction: values.smjer ?? DEFAULT_LEVEL.direction,
      obstacles: values.prepreke ? obstacles : 0,
      pieces: values.viselikova ? 2 : 1,
      bonus: values.nagradnikvadratici ?? false,
    },
  };
}

function readResult(element: Element, report: Report): ResultDraft {
  const { tipigre = '', igrac = '', nivo, bodovi = 0 } = readElement(element, ORIGINAL.rezultat, report);
  return {
    element,
    result: { game: tipigre, player: igrac, score: bodovi, ...(nivo !== undefined && { level: nivo }) },
  };
}

/** The shapes of the file: those at the top, and those that only a level draws. */
class ShapeShelf {
  readonly shapes: ShapeDraft[] = [];
  private readonly atTop = new Set<string>();
  /** The name given to each drawing of a level, by its written name and cells. */
  private readonly drawnInLevels = new Map<string, string>();
  /** The last number tried for each name that is taken. */
  private readonly numbers = new Map<string, number>();

  constructor(private readonly report: Report) {}

  define(element: Element): void {
    const rule = { ...ORIGINAL.oblik, required: ['ime', 'celije'] };
    const { ime: name = '', celije = [], boja } = readElement(element, rule, this.report);
    this.atTop.add(nameKey(name));
    this.add({ element, name, drawing: celije, color: boja });
  }

  refer(element: Element): NamedPart {
    const { ime = '', celije, boja } = readElement(element, ORIGINAL.oblik, this.report);
    if (!ime || !celije || this.atTop.has(nameKey(ime))) return { element, name: ime };
    const key = celije.join('') + nameKey(ime);
    let name = this.drawnInLevels.get(key);
    if (name === undefined) {
      name = this.unused(ime);
      this.drawnInLevels.set(key, name);
      this.add({ element, name, drawing: celije, color: boja });
    }
    return { element, name };
  }

  private add(shape: ShapeDraft): void {
    this.shapes.push(shape);
    this.numbers.set(nameKey(shape.name), 1);
  }

  /** Two levels may draw different shapes under one name; the later is numbered. */
  private unused(wanted: string): string {
    let name = wanted;
    while (this.numbers.has(nameKey(name))) {
      const number = (this.numbers.get(nameKey(wanted)) ?? 1) + 1;
      this.numbers.set(nameKey(wanted), number);
      name = numberedName(wanted, number);
    }
    return name;
  }
}
