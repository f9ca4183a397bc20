import type { ComponentChildren, JSX } from 'preact';
import type { Descriptor } from '../../../src/contract/descriptor';
import { t } from '../../../src/primitives/words';
import { Keys } from '../controls/Keys';
import type { Play } from '../game-view';
import { Icon } from '../Icon';
import './puzzle.css';

const TOOLS = ['undo', 'redo', 'restart', 'hint'] as const;
type ToolName = (typeof TOOLS)[number];

/** What just happened, or what to do next. A screen reader hears the game's cues instead. */
export interface Notice {
  readonly tone: 'muted' | 'advice' | 'warning';
  readonly text: string;
  /** The player is stuck, so the notice has a Show Solution button. */
  readonly offersSolution?: boolean;
}

interface Props {
  readonly play: Pick<Play<unknown, never, unknown>, 'control' | 'showSolution'>;
  readonly game: Descriptor;
  readonly stats: ComponentChildren;
  readonly notice: Notice;
  /** Each button presses the control of its name. It is enabled and has that control's label by default. */
  readonly tools: Partial<Record<ToolName, { readonly isDisabled?: boolean; readonly label?: string }>>;
  /** The puzzle. Its field is a positioned box that takes all the room left. */
  readonly children: ComponentChildren;
}

export function PuzzleFrame({ play, game, stats, notice, tools, children }: Props): JSX.Element {
  function press(control: ToolName): void {
    play.control(control, true);
    play.control(control, false);
  }
  return (
    <div class="puzzle-board">
      <div class="puzzle-stats">{stats}</div>
      <div class="puzzle-field" data-outline>
        {children}
      </div>
      <div class="puzzle-notice">
        <p class={notice.tone}>{notice.text}</p>
        {notice.offersSolution && play.showSolution && (
          <button type="button" onClick={play.showSolution}>
            {t('Show Solution')}
          </button>
        )}
      </div>
      <div class="puzzle-tools">
        {TOOLS.map((name) => {
          const { isDisabled = false, label = game.controls[name]?.label } = tools[name] ?? {};
          return (
            // Not `disabled`, which would drop the focus when the last step is undone.
            <button
              key={name}
              type="button"
              title={label}
              aria-disabled={isDisabled}
              onClick={() => press(name)}
            >
              <Icon name={name} />
              <span class="puzzle-tool-name">{label}</span>
              <Keys game={game} controls={[name]} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
