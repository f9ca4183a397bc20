import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { MenuRow } from '../menus/menu';

export type MenuLink =
  | 'Restart'
  | 'Rules and Controls'
  | 'Best Scores'
  | 'All Modes'
  | 'Daily Challenge'
  | 'Design or Import…'
  | 'Options'
  | 'Back to Work';

/** What a start menu offers to choose from. */
export type MenuKind = 'modes' | 'packs' | 'one thing';

export function mainLabel(isPaused: boolean, mode?: string): string {
  const verb = isPaused ? 'Resume' : 'Play';
  return mode === undefined ? verb : `${verb} ${mode}`;
}

/** The row under the main button. A menu of one fixed thing has the way to all modes in place of the daily challenge. */
export function menuLinks(isPaused: boolean, kind: MenuKind): MenuLink[] {
  const links = [
    isPaused && 'Restart',
    kind === 'one thing' ? 'All Modes' : 'Daily Challenge',
    'Best Scores',
    kind === 'packs' && 'Design or Import…',
    'Rules and Controls',
    'Options',
    'Back to Work',
  ] as const;
  return links.filter((link) => link !== false);
}

interface Props {
  readonly game: string;
  readonly title: string;
  readonly tagline: string;
  readonly kind: MenuKind;
  readonly tile?: ComponentChildren;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly main: ComponentChildren;
  readonly links: ComponentChildren;
  readonly hints?: ComponentChildren;
  readonly root?: ComponentProps<'div'>['ref'];
  readonly onButtonKey?: ComponentProps<'div'>['onKeyDown'];
}

export function MenuLayout({
  game,
  title,
  tagline,
  kind,
  tile,
  children,
  main,
  links,
  hints,
  root,
  onButtonKey,
}: Props): JSX.Element {
  return (
    <div class="menu" data-game={game} data-kind={kind} data-phase="ready" ref={root}>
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
          {main}
          <span class="links">{links}</span>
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
