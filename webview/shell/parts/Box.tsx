import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useAutofocus, walkButtons } from '../../kit/focus';
import { BoxLayout, type BoxProps } from '../../../src/layouts/BoxLayout';

/** A card over the screen. */
export function Box(props: BoxProps): JSX.Element {
  return (
    <BoxLayout
      {...props}
      id={useId()}
      root={useAutofocus<HTMLDivElement>(props.ready)}
      onButtonKey={walkButtons}
    />
  );
}
