import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { MenuRow } from '../menus/menu';
import { t } from '../primitives/words';

const LABELS = {
  restart: t('Restart'),
  modes: t('All Modes'),
  daily: t('Daily Challenge'),
  learn: t('Learn'),
  design: t('Manage Packs…'),
  scores: t('Best Scores'),
  rules: t('Rules'),
  options: t('Options'),
};
export type MenuAction = keyof typeof LABELS;

const PAGES: readonly MenuAction[] = ['scores', 'rules', 'options'];

/** What a start menu offers to choose from. */
export type MenuKind = 'modes' | 'packs' | 'one thing';

export function mainLabel(isPaused: boolean, mode?: string): string {
  if (mode === undefined) return isPaused ? t('Resume') : t('Play');
  return isPaused ? t('Resume {title}', { title: mode }) : t('Play {title}', { title: mode });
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
  readonly isPaused: boolean;
  readonly hasLessons?: boolean;
  readonly canDesign?: boolean;
  readonly act?: (action: MenuAction) => void;
  /** What else there is to know or choose, under the buttons. */
  readonly aside?: ComponentChildren;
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
  isPaused,
  hasLessons = false,
  canDesign = true,
  act,
  aside,
  root,
  onButtonKey,
}: Props): JSX.Element {
  const others = [
    isPaused && 'restart',
    kind === 'one thing' ? 'modes' : 'daily',
    kind === 'modes' && hasLessons && 'learn',
    kind === 'packs' && canDesign && 'design',
  ] as const;
  const buttonFor = (action: MenuAction | false): JSX.Element | false =>
    action && (
      <button key={action} onClick={() => act?.(action)}>
        {LABELS[action]}
      </button>
    );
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
          {others.map(buttonFor)}
          <span class="links">{PAGES.map(buttonFor)}</span>
        </div>
        {aside}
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
      {suspended ? (
        <span class="badge">{t('Paused')}</span>
      ) : (
        best && <span class="muted">{t('Best {best}', { best })}</span>
      )}
      <span class="mode-summary">
        <span class="muted">{summary}</span>
        {options && (
          <span class="mode-options">
            {options.map((option) => (
              <span
                key={option.id}
                aria-hidden={option.id !== id}
                aria-disabled={option.locked}
                title={option.locked ? t('Win the previous tier to unlock') : undefined}
                onClick={(event) => {
                  event.stopPropagation();
                  if (!option.locked) choose?.(option.id);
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
