import type { Draft, NamedPart, ResultDraft } from '../../../packs/draft';
import { readElement, type ElementRule } from '../../../packs/element-rule';
import { nameKey, numberedName } from '../../../packs/names';
import type { Report } from '../../../packs/report';
import { BOOLEAN, INTEGER, keyword, NAME, orBlank, type ValueType } from '../../../packs/values';
import { RESULT } from '../../../packs/vocabulary';
import { childrenOf, type Element } from '../../../packs/xml/element';
import { t } from '../../../primitives/words';
import { DEFAULT_BOARD, DEFAULT_LEVEL, type GameDraft, type LevelDraft, type ShapeDraft } from './draft';
import { EMPTY, FILLED, type Drawing } from './drawing';
import { VOCABULARY } from './vocabulary';

const CELLS_PER_OBSTACLE = 75;

const CELLS: ValueType<Drawing> = {
  expected: () => t('sixteen digits, each 0 or 1'),
  parse(text) {
    const digits = text.replace(/\s/g, '');
    if (!/^[01]{16}$/.test(digits)) return undefined;
    return digits.replaceAll('0', EMPTY).replaceAll('1', FILLED).match(/.{4}/g) ?? undefined;
  },
};

const ARGB: ValueType<string> = {
  expected: () => t('a color as a 32-bit ARGB number, such as -65536 for red'),
  parse(text) {
    const argb = INTEGER.parse(text);
    if (argb === undefined || argb < -0x8000_0000 || argb >= 0x1_0000_0000) return undefined;
    return `#${(argb & 0xffffff).toString(16).padStart(6, '0')}`;
  },
};

const ANYTHING: ValueType<string> = { expected: () => t('any text'), parse: (text) => text };

const { tetris, level } = VOCABULARY;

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
      igrac: RESULT.attributes.player,
      nivo: RESULT.attributes.level,
      bodovi: INTEGER,
    },
    required: ['tipigre', 'bodovi'],
  },
} satisfies Record<string, ElementRule>;

export function readOriginal(root: Element, report: Report): Partial<Draft> | undefined {
  // A <tetris> with levels is one of our own games, left without its <arcade>.
  if (root.name !== 'tetris' || childrenOf(root, 'level').length > 0) return undefined;
  readElement(root, ORIGINAL.tetris, report);
  const drawn = new DrawnShapes(report);
  for (const element of childrenOf(root, 'oblik')) drawn.define(element);
  const games = childrenOf(root, 'igra').map((element) => readGame(element, drawn, report));
  const results = childrenOf(root, 'rezultat').map((element) => readResult(element, report));
  return { shapes: drawn.shapes, games, results };
}

function readGame(element: Element, drawn: DrawnShapes, report: Report): GameDraft {
  const values = readElement(element, ORIGINAL.igra, report);
  const {
    ime: name = '',
    redaka: rows = DEFAULT_BOARD.rows,
    stupaca: columns = DEFAULT_BOARD.columns,
  } = values;
  const sizeIsKnown = report.isValid({ element });
  const obstacles = Math.max(1, Math.round((rows * columns) / CELLS_PER_OBSTACLE));
  const levels = childrenOf(element, 'nivo').map((nivo) => readLevel(nivo, obstacles, drawn, report));
  return { element, name, rows, columns, sizeIsKnown, levels };
}

function readLevel(element: Element, obstacles: number, drawn: DrawnShapes, report: Report): LevelDraft {
  const values = readElement(element, ORIGINAL.nivo, report);
  const pieces = childrenOf(element, 'oblik').map((piece) => drawn.refer(piece));
  if (pieces.length === 0) {
    const message = t(
      'This level has no <oblik>, so it uses the standard seven shapes. Add one for each shape you want.',
    );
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
class DrawnShapes {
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
