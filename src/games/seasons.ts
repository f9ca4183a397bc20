// What each day deals and how its week ranks. A season that has started is never edited, since results are
// checked and ranked by it for good.
import { dayNumber } from '../primitives/dates';
import { itemAt } from '../primitives/lists';

export interface Season {
  /** Its first day, a Monday. It lasts until the next season's. */
  readonly from: string;
  /** The modes that each game's daily cycles through, as seed codes name them. Without any, it is the game's own challenge. */
  readonly dailies: Readonly<Record<string, readonly string[]>>;
  /** The games that are featured in turn, one a day. Only that daily earns points. Without any, all but Trace's do. */
  readonly featured?: readonly string[];
  /** The points for first place, second place and so on. Any lower place earns one point. */
  readonly points: readonly number[];
  /** How many of a player's best results count in a week. */
  readonly counted: number;
}

const POINTS = [10, 8, 6, 5, 4, 3, 2];
const TRACE_WEEK = ['easy', 'medium', 'medium-7', 'hard-7', 'hard', 'medium', 'easy-6'];
/** Monday and Wednesday deal a puzzle. Anyone can practice those beforehand, so they are never featured. */
const CUSTOM_TETRIS_WEEKS = (
  [
    ['both-sides', 'the-opener', 'three-steps'],
    ['two-jobs', 'down-the-shaft', 'special'],
    ['staircase', 'corners', 'pair-programming'],
    ['zigzag', 'side-street', 'three-steps'],
    ['nose-first', 'four-to-go', 'special'],
    ['plus-one', 'triple-and-double', 'pair-programming'],
    ['one-after-another', 'west-wind', 'three-steps'],
    ['sideways', 'long-run', 'special'],
  ] as const
).flatMap(([monday, wednesday, friday]) => [
  `${monday}-keys`,
  'moving-targets',
  `${wednesday}-keys`,
  'compass',
  friday,
  'matchbox',
  'high-five',
]);
/** Trace's first daily, and #1 of every game. The others have no first day, and this way a day has one number. */
const DAY_ONE = '2027-01-01';
export const FIRST_FEATURED_DAY = '2027-01-18';

/** The latest first. A cycle of seven runs from Monday to Sunday, and Friday's is the hardest. */
export const SEASONS: readonly Season[] = [
  {
    from: FIRST_FEATURED_DAY,
    // Any game but Invaders may be featured on Tuesday, Thursday or the weekend, so those modes are short.
    dailies: {
      trace: TRACE_WEEK,
      tetris: ['dig-10', 'sprint-20', 'sprint', 'ultra', 'marathon-12', 'sprint-20', 'ultra'],
      'custom-tetris': CUSTOM_TETRIS_WEEKS,
      memory: ['4x4', '4x5', '4x6', '4x6', '6x6', '4x5', '4x6'],
      'one-touch': ['small', 'medium', 'medium', 'large', 'hard', 'medium', 'large'].map(
        (size) => `endless-${size}`,
      ),
      invaders: ['refactor-1', 'endless', 'refactor-1', 'refactor-1', 'endless', 'refactor-1', 'endless'],
    },
    // The turns shift every week, so a team that plays only on workdays still meets every game.
    featured: [
      ['trace', 'tetris', 'trace', 'memory', 'trace', 'custom-tetris', 'one-touch'],
      ['trace', 'custom-tetris', 'trace', 'one-touch', 'trace', 'tetris', 'memory'],
      ['trace', 'memory', 'trace', 'tetris', 'trace', 'one-touch', 'custom-tetris'],
      ['trace', 'one-touch', 'trace', 'custom-tetris', 'trace', 'memory', 'tetris'],
    ].flat(),
    points: POINTS,
    counted: 4,
  },
  {
    from: '2027-01-04',
    dailies: {
      trace: TRACE_WEEK,
      tetris: ['sprint-20', 'ultra', 'sprint', 'dig-18', 'marathon-12', 'dig-10', 'ultra'],
      'custom-tetris': [
        'three-steps',
        'special',
        'high-five',
        'moving-targets',
        'pair-programming',
        'matchbox',
        'compass',
      ],
      memory: ['4x4', '4x5', '4x6', '4x6', '6x6', '4x5', '4x6'],
      'one-touch': ['small', 'small', 'medium', 'medium', 'large', 'small', 'medium'].map(
        (size) => `endless-${size}`,
      ),
      invaders: ['classic', 'classic', 'refactor', 'refactor', 'endless', 'classic', 'refactor'],
    },
    points: POINTS,
    counted: 15,
  },
  {
    from: '1970-01-05',
    dailies: { trace: TRACE_WEEK, tetris: ['ultra', 'sprint'], 'one-touch': ['endless-medium'] },
    points: POINTS,
    counted: 15,
  },
];

const FIRST_SEASON = itemAt(SEASONS, SEASONS.length - 1);

export function seasonOn(day: string): Season {
  return SEASONS.find(({ from }) => from <= day) ?? FIRST_SEASON;
}

function turnOn(day: string, { from }: Season, cycle: readonly string[] = []): string | undefined {
  return cycle[(dayNumber(day) - dayNumber(from)) % cycle.length];
}

/** With another season, it is what a release that knows no later one deals that day. */
export function dailyMode(game: string, day: string, season = seasonOn(day)): string | undefined {
  return turnOn(day, season, season.dailies[game]);
}

export function hasDaily(game: string, day: string): boolean {
  return game !== 'trace' || day >= DAY_ONE;
}

/** The 18 of "Trace #18". Dailies from before day one go by their date. */
export function dailyNumber(day: string): number | undefined {
  return day < DAY_ONE ? undefined : dayNumber(day) - dayNumber(DAY_ONE) + 1;
}

/** Undefined in a season that features none. */
export function featuredGame(day: string): string | undefined {
  const season = seasonOn(day);
  return turnOn(day, season, season.featured);
}

/** The game whose daily is offered first. */
export function leadingGame(day: string): string {
  return featuredGame(day) ?? (hasDaily('trace', day) ? 'trace' : 'tetris');
}

/** Whether a daily earns league points. Trace came in the middle of a season, whose standings it must not change. */
export function isLeagueDaily(game: string, day: string): boolean {
  const featured = featuredGame(day);
  return featured === undefined ? game !== 'trace' : game === featured;
}
