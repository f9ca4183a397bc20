import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { valueOf, type NumberSetting, type Settings, type SwitchSetting } from '../../contract/setting';
import { ticksIn } from '../../contract/time';

export const GHOST: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.ghost',
  label: 'Ghost piece',
  default: true,
};

export const NEXT: SwitchSetting = {
  kind: 'switch',
  key: 'tetris.next',
  label: 'Next pieces',
  default: true,
};

const DAS: NumberSetting = {
  kind: 'number',
  key: 'tetris.das',
  label: 'Delay before a held key repeats (DAS)',
  default: 167,
  least: 17,
  most: 500,
  unit: 'ms',
};

const ARR: NumberSetting = {
  kind: 'number',
  key: 'tetris.arr',
  label: 'Time between repeats (ARR; 0 goes straight to the wall)',
  default: 33,
  least: 0,
  most: 200,
  unit: 'ms',
};

const SOFT_DROP_FACTOR: NumberSetting = {
  kind: 'number',
  key: 'tetris.softDropFactor',
  label: 'Soft drop speed',
  default: 20,
  least: 2,
  most: 1200,
  unit: '×',
};

export const START_LEVEL: NumberSetting = {
  kind: 'number',
  key: 'tetris.startLevel',
  label: 'Starting level',
  default: 1,
  least: 1,
  most: 20,
};

/** The settings that Tetris and Custom Tetris share. */
export const SHARED_SETTINGS = [GHOST, NEXT, DAS, ARR, SOFT_DROP_FACTOR];

/** The settings that change how keys move a piece, as a run carries them. */
export const Handling = v.object({
  dasTicks: Count,
  arrTicks: Count,
  softDropFactor: Count,
});
export type Handling = v.InferOutput<typeof Handling>;

export function handlingOf(settings: Settings): Handling {
  return {
    dasTicks: ticksIn(valueOf(settings, DAS)),
    arrTicks: ticksIn(valueOf(settings, ARR)),
    softDropFactor: valueOf(settings, SOFT_DROP_FACTOR),
  };
}
