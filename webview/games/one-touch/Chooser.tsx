import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Chapter, chaptersOf, isBuiltIn, SIZE_TITLES } from '../../../src/games/one-touch/descriptor';
import type { Figure } from '../../../src/games/one-touch/figure';
import type { Setup } from '../../../src/games/one-touch/setup';
import type { ModeChoice } from '../../../src/menus/menu';
import { itemAt } from '../../../src/primitives/lists';
import { commaList, translateChapter, t } from '../../../src/primitives/words';
import { type Choice, Choices } from '../../kit/Choices';
import type { ChooserProps } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { FigurePicture } from './Drawing';
import './chooser.css';

type Mode = ModeChoice<Setup>;

/** The level select: one chapter at a time, and the sizes of Endless. */
export function Chooser({ modes, packs, chosen, choose, play }: ChooserProps<Setup>): JSX.Element {
  const byId = new Map(modes.map((mode) => [mode.id, mode]));
  const chapters = chaptersOf(packs);
  const modesOf = (chapter: Chapter): Mode[] =>
    chapter.levels.map(({ id }) => byId.get(id)).filter((mode) => mode !== undefined);
  const [browsed, setBrowsed] = useState<number>();
  const ofChosen = chapters.findIndex(({ levels }) => levels.some(({ id }) => id === chosen.id));
  const reached = chapters.findIndex((each) => modesOf(each).some((mode) => !mode.solved));
  const shown = Math.min(browsed ?? (ofChosen >= 0 ? ofChosen : Math.max(0, reached)), chapters.length - 1);
  const chapter = chapters[shown];
  const levels = chapter ? modesOf(chapter) : [];

  function turnTo(index: number): void {
    const wrapped = (index + chapters.length) % chapters.length;
    const open = modesOf(itemAt(chapters, wrapped)).filter((mode) => !mode.level?.locked);
    const next = open.find((mode) => !mode.solved) ?? open[0];
    setBrowsed(wrapped);
    if (next) choose(next.id);
  }

  return (
    <div class="one-touch-chooser">
      {chapter && (
        <>
          <div class="one-touch-chapters">
            <button
              type="button"
              class="icon"
              aria-label={t('Previous chapter')}
              title={t('Previous chapter')}
              onClick={() => turnTo(shown - 1)}
            >
              <Icon name="previous" />
            </button>
            <select
              aria-label={t('Chapter')}
              value={shown}
              onChange={(event) => turnTo(Number(event.currentTarget.value))}
            >
              {chapters.map((each, index) => (
                <option key={index} value={index}>
                  {titleOf(each, modesOf(each))}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="icon"
              aria-label={t('Next chapter')}
              title={t('Next chapter')}
              onClick={() => turnTo(shown + 1)}
            >
              <Icon name="next" />
            </button>
          </div>
          <Choices
            class="one-touch-levels"
            label={t('Level')}
            items={chapter.levels.map(({ figure }, index) => levelChoice(itemAt(levels, index), figure))}
            chosen={chosen.id}
            choose={choose}
            accept={play}
          />
        </>
      )}
      <p class="one-touch-caption">
        <b>{chosen.title}</b> <span class="muted">{chosen.summary}</span>
      </p>
      <Choices
        class="one-touch-endless"
        label={t('Endless')}
        items={modes.map(endlessChoice).filter((choice) => choice !== undefined)}
        chosen={chosen.id}
        choose={(id) => {
          setBrowsed(shown);
          choose(id);
        }}
        accept={play}
      />
    </div>
  );
}

function titleOf({ title, pack }: Chapter, levels: readonly Mode[]): string {
  const source = isBuiltIn(pack) || title === pack.name ? '' : ` (${pack.name})`;
  return `${isBuiltIn(pack) ? translateChapter(title) : title}${source} · ${levels.filter((level) => level.solved).length}/${levels.length}`;
}

function levelChoice({ id, title, setup, level, solved, suspended }: Mode, figure: Figure): Choice {
  const number = setup.kind === 'figure' ? setup.level : undefined;
  const locked = level?.locked;
  const words = [
    number !== undefined && t('Level {level}', { level: number }),
    title,
    locked && t('locked'),
    solved && (solved === 'unaided' ? t('solved without a hint') : t('solved')),
    suspended && t('in progress'),
  ];
  const mark = locked ? 'lock' : suspended ? 'pause' : solved && (solved === 'unaided' ? 'star' : 'check');
  return {
    id,
    label: words.filter(Boolean).join(', '),
    disabled: locked,
    content: (
      <>
        <span class={solved && 'solved'}>
          <FigurePicture figure={figure} />
        </span>
        <span class="one-touch-number">{number}</span>
        {mark && (
          <span class={`one-touch-badge ${mark}`}>
            <Icon name={mark} />
          </span>
        )}
      </>
    ),
  };
}

function endlessChoice({ id, title, setup, best, suspended }: Mode): Choice | undefined {
  if (setup.kind !== 'generated') return undefined;
  const status = suspended ? t('Resume') : best;
  const content = (
    <>
      <span class="muted">{t('Endless')}</span>
      {SIZE_TITLES[setup.size]}
      {status && <span class="muted">{status}</span>}
    </>
  );
  return { id, label: status ? commaList([title, status]) : title, content };
}
