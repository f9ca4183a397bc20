import type { JSX } from 'preact';
import { theme } from '../../kit/theme';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing, LETTERS, shotDrawing } from './art/keyboard';
import { Shapes } from './Picture';

export function Tile(): JSX.Element {
  const look = theme.value;
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <Shapes of={bugDrawing(look, 'offByOne', 1)} transform="translate(15 35) rotate(-14) scale(.62)" />
      <Shapes of={bugDrawing(look, 'heisenbug')} transform="translate(81 35) rotate(14) scale(.62)" />
      <Shapes of={bugDrawing(look, 'typo')} transform="translate(48 22) scale(.95)" />
      <Shapes of={shotDrawing(look, LETTERS[0])} transform="translate(48 49) scale(.85)" />
      <Shapes of={keyboardDrawing(look, 0, true)} transform="translate(48 78)" />
    </svg>
  );
}
