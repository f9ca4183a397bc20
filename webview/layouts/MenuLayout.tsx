import type { ComponentChildren, JSX, Ref } from 'preact';
import type { MenuRow } from '../../src/records/menu';
export type MenuButton =
  | 'Resume'
  | 'New Game'
  | 'Rules and Controls'
  | 'Best Scores'
  | 'All Modes'
  | 'Daily Challenge'
  | 'Design Your Own…'
  | 'Edit Pack…'
  | 'Import Pack…'
  | 'Options'
  | 'Quit';

/** A start menu's buttons, in order. A menu of one fixed thing has the way to all modes in place of the daily challenge. */
export function menuButtons(isPaused: boolean, listing: 'modes' | 'packs' | 'one thing'): MenuButton[] {
  return [
    ...(isPaused ? (['Resume'] as const) : []),
    ...([
      'New Game',
      'Rules and Controls',
      'Best Scores',
      listing === 'one thing' ? 'All Modes' : 'Daily Challenge',
    ] as const),
    ...(listing === 'packs' ? (['Design Your Own…', 'Edit Pack…', 'Import Pack…'] as const) : []),
    ...(['Options', 'Quit'] as const),
  ];
}

interface Props {
  readonly game: string;
  readonly title: string;
  readonly tagline: string;
  readonly tile?: ComponentChildren;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly hints?: ComponentChildren;
  readonly root?: Ref<HTMLDivElement>;
  readonly onButtonKey?: (event: KeyboardEvent) => void;
}

export function MenuLayout({
  game,
  title,
  tagline,
  tile,
  children,
  buttons,
  hints,
  root,
  onButtonKey,
}: Props): JSX.Element {
  return (
    <div class="menu" data-game={game} data-phase="ready" ref={root}>
      <div class="menu-title">
        <span class="tile" aria-hidden="true">
          {tile}
        </span>
        <div>
          <h1>{title}</h1>
          <p class="muted">{tagline}</p>
        </div>
      </div>
      <div class="menu-choice">{children}</div>
      <div class="menu-side">
        <div class="actions" onKeyDown={onButtonKey}>
          {buttons}
        </div>
        <p class="hints">{hints}</p>
      </div>
    </div>
  );
}

export function ModeRow({
  id,
  title,
  summary,
  best,
  suspended,
  options,
  choose,
}: MenuRow & { readonly choose?: (id: string) => void }): JSX.Element {
  return (
    <span class="mode">
      <strong>{title}</strong>
      {suspended ? <span class="badge">Paused</span> : best && <span class="muted">Best {best}</span>}
      <span class="mode-summary">
        <span class="muted">{summary}</span>
        {options && (
          <span class="mode-options">
            {options.map((option) => (
              <span
                key={option.id}
                aria-hidden={option.id !== id}
                onClick={(event) => {
                  event.stopPropagation();
                  choose?.(option.id);
                }}
              >
                {option.label}
              </span>
            ))}
          </span>
        )}
      </span>
    </span>
  );
}
