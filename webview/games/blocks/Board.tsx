import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { screenSize } from '../../../src/games/blocks/model/screen';
import { device, isPointer } from '../../kit/controls/device';
import { HintList } from '../../kit/controls/Hints';
import { usePointing } from '../../kit/controls/pointing';
import { browserTiming } from '../../kit/timing';
import { PiecePointing } from './input/piece-pointing';
import type { BlocksPlay } from './input/play';
import { type Steering, UNDO } from './input/steering';
import { layOut, layOutMatch, useStageSize } from './layout';
import { Hold, Next } from './panels/Previews';
import { RoundBreak } from './panels/RoundBreak';
import { Stats } from './panels/Stats';
import { ComputerRival, ReplayRival } from './Rival';
import { calloutAfter, type Words } from './speech/cues';
import { Well } from './Well';
import './panels/callout.css';
import './board.css';
import './layout.css';
import './panels/brief.css';

interface BriefProps {
  readonly words: ComponentChildren;
  /** The board. */
  readonly children: ComponentChildren;
}

/** A board with a line or two under it that say what to do. */
export function WithBrief({ words, children }: BriefProps): JSX.Element {
  return (
    <div class="tetris-briefed">
      {children}
      {words && <p class="tetris-brief">{words}</p>}
    </div>
  );
}

/** Names a special clear beside the well. The shell's banner would cover the well just when the player is busiest. */
function Callout({ play }: { readonly play: BlocksPlay }): JSX.Element | null {
  const [words, setWords] = useState<Words>();
  useLayoutEffect(() => {
    let shown: Words | undefined;
    return play.onEvent((event, { phase }) => {
      shown = phase.name === 'falling' ? calloutAfter(shown, event) : undefined;
      setWords(shown);
    });
  }, [play]);
  if (!words) return null;
  return (
    <div key={words} class="tetris-callout" aria-hidden="true">
      <strong>{words[0]}</strong>
      {words[1]}
    </div>
  );
}

interface Props {
  readonly play: BlocksPlay;
  readonly steering: Steering;
  /** More numbers, shown with the previews. */
  readonly children?: ComponentChildren;
}

/** The well and the panels around it, for both Tetris and Custom Tetris. */
export function Board({ play, steering, children }: Props): JSX.Element {
  const rules = useComputed(() => rulesAt(play.state.value)).value;
  const [stage, room] = useStageSize();
  const board = screenSize(rules.size, rules.direction);
  const raced = play.rival?.board.value;
  const hasRival = raced !== undefined || rules.garbage === 'versus';
  const layout = room && (hasRival ? layOutMatch : layOut)(room, board, play.phase.value === 'over');
  const match = layout?.match;
  const pointing = useMemo(() => {
    const well = (): DOMRect =>
      stage.current?.querySelector('canvas')?.getBoundingClientRect() ?? new DOMRect();
    return new PiecePointing(play, steering, well, browserTiming);
  }, [play, steering, stage]);
  // The finesse drill counts key presses, and a pointer makes one for each column.
  const needsKeys = play.state.peek().drill !== undefined;
  usePointing(play, stage, needsKeys ? undefined : pointing);
  return (
    <div
      class="tetris"
      data-rival={match?.place}
      ref={stage}
      style={{ '--columns': board.columns, '--rows': board.rows, '--own': match && `${match.own}px` }}
    >
      {layout && (
        <div class={`tetris-board tetris-${layout.panels}`} style={{ '--cell': `${layout.cell}px` }}>
          <Stats play={play} rules={rules} isRoomy={layout.panels === 'beside'} />
          {rules.hold && <Hold play={play} rules={rules} game={steering.game} />}
          <Well play={play} rules={rules} steering={steering} />
          <Next play={play} rules={rules} game={steering.game} />
          {children && <div class="tetris-extras">{children}</div>}
          <Callout play={play} />
          <RoundBreak play={play} />
          {layout.legend && (
            <HintList
              class="tetris-legend"
              game={steering.game}
              on={needsKeys && isPointer(device.value) ? 'keys' : undefined}
              hints={[...steering.hints(rules), ...(rules.undo ? [UNDO] : [])]}
            />
          )}
        </div>
      )}
      {match &&
        (raced ? (
          <ReplayRival play={play} steering={steering} room={match.well} raced={raced} />
        ) : (
          <ComputerRival play={play} steering={steering} room={match.well} />
        ))}
    </div>
  );
}
