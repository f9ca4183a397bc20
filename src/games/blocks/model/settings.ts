import * as v from 'valibot';
import type { Control } from '../../../contract/descriptor';
import { Count } from '../../../contract/schemas';
import {
  type ChoiceSetting,
  type NumberSetting,
  type Settings,
  type SwitchSetting,
  valueOf,
} from '../../../contract/setting';
import { TICKS_PER_SECOND, ticksIn } from '../../../contract/time';
import { range } from '../../../primitives/lists';
import { t } from '../../../primitives/words';

export const GHOST: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.ghost',
  label: t('Ghost piece'),
  default: true,
};

export const NEXT: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.next',
  label: t('Next pieces'),
  default: true,
};

/** A range of whole ticks, in milliseconds. The engine rounds to ticks, so values in between would play the same. */
function wholeTicks(least: number, most: number): number[] {
  return range(most - least + 1).map((more) => Math.round(((least + more) * 1000) / TICKS_PER_SECOND));
}

const DAS: NumberSetting = {
  kind: 'number',
  key: 'tetris.das',
  label: t('Auto-repeat delay (DAS)'),
  default: 167,
  least: 17,
  most: 500,
  unit: t('ms'),
  stops: wholeTicks(1, 30),
};

const ARR: NumberSetting = {
  kind: 'number',
  key: 'tetris.arr',
  label: t('Auto-repeat interval (ARR)'),
  default: 33,
  least: 0,
  most: 200,
  unit: t('ms'),
  stops: wholeTicks(0, 12),
};

const DAS_CUT: NumberSetting = {
  kind: 'number',
  key: 'tetris.dasCut',
  label: t('DAS cut delay (DCD)'),
  default: 0,
  least: 0,
  most: 333,
  unit: t('ms'),
  stops: wholeTicks(0, 20),
};
const SOFT_DROP_FACTOR: NumberSetting = {
  kind: 'number',
  key: 'tetris.softDropFactor',
  label: t('Soft drop speed'),
  default: 20,
  least: 2,
  most: 1200,
  unit: '×',
  stops: [2, 5, 10, 15, 20, 30, 40, 60, 120, 1200],
};

const ON_ENTRY: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.turnOnEntry',
  label: t('Initial rotate/hold (IRS, IHS)'),
  default: false,
};

export const ZEN_GRAVITY: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.zenGravity',
  label: t('Gravity in Zen'),
  default: false,
};

export const PALETTE: ChoiceSetting<'arcade' | 'familiar'> = {
  kind: 'choice',
  key: 'tetris.palette',
  label: t('Colors'),
  choices: { arcade: t('Arcade'), familiar: t('Standard') },
  default: 'arcade',
};

export const MARKS: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.marks',
  label: t('Block patterns'),
  default: true,
};

export const START_LEVEL: NumberSetting = {
  kind: 'number',
  key: 'tetris.startLevel',
  label: t('Starting level'),
  default: 1,
  least: 1,
  most: 20,
};

/** The settings that Tetris and Custom Tetris share. */
export const SHARED_SETTINGS = [GHOST, NEXT, PALETTE, MARKS, ON_ENTRY, DAS, ARR, DAS_CUT, SOFT_DROP_FACTOR];

/** The settings that change how keys move a piece, as a run carries them. */
export const Handling = v.object({
  dasTicks: Count,
  arrTicks: Count,
  softDropFactor: Count,
  dasCutTicks: v.optional(Count),
  onEntry: v.optional(v.literal(true)),
  zenGravity: v.optional(v.literal(true)),
});
export type Handling = v.InferOutput<typeof Handling>;

export function handlingOf(settings: Settings): Handling {
  const dasCutTicks = ticksIn(valueOf(settings, DAS_CUT));
  return {
    dasTicks: ticksIn(valueOf(settings, DAS)),
    arrTicks: ticksIn(valueOf(settings, ARR)),
    softDropFactor: valueOf(settings, SOFT_DROP_FACTOR),
    ...(dasCutTicks > 0 && { dasCutTicks }),
    ...(valueOf(settings, ON_ENTRY) && { onEntry: true }),
    ...(valueOf(settings, ZEN_GRAVITY) && { zenGravity: true }),
  };
}

/** The keys that mean the same in Tetris and Custom Tetris. */
export const SHARED_CONTROLS = {
  hardDrop: { label: t('Hard drop'), keys: ['Space'] },
  clockwise: { label: t('Rotate clockwise'), keys: ['KeyX'], pad: ['PadA'] },
  anticlockwise: { label: t('Rotate counterclockwise'), keys: ['KeyZ'], pad: ['PadB'] },
  halfTurn: { label: t('Rotate 180°'), keys: ['KeyV'] },
  hold: { label: t('Hold'), keys: ['KeyC'], pad: ['PadLB', 'PadRB'] },
  undo: {
    label: t('Undo (Zen and puzzles)'),
    keys: ['KeyU', 'Backspace'],
    pad: ['PadY'],
    repeats: true,
  },
  ghost: { label: t('Toggle ghost piece'), keys: ['KeyG'], toggles: GHOST },
  next: { label: t('Toggle next pieces'), keys: ['KeyN'], toggles: NEXT },
} satisfies Record<string, Control>;
