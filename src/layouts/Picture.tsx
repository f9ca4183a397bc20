import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { t } from '../primitives/words';
import type { FirstPicture } from './first-picture';
import { BoxLayout, PAUSE_BUTTONS } from './BoxLayout';
import { mainLabel, MenuLayout, ModeRow } from './MenuLayout';

const buttonsFor = (labels: readonly string[]): JSX.Element[] =>
  labels.map((label, index) => (
    <button key={label} class={index === 0 ? 'primary' : undefined}>
      {label}
    </button>
  ));

/** The HTML of a screen with nothing behind it yet. */
export function markupOf(picture: FirstPicture): string {
  return renderToString(
    <>
      <header>
        <div class="top-bar">
          <span class="bar-text">{picture.screen === 'pause' && picture.title}</span>
        </div>
      </header>
      <main aria-busy="true">
        <div class="layer">{screenOf(picture)}</div>
      </main>
    </>,
  );
}

function screenOf(picture: FirstPicture): JSX.Element {
  if (picture.screen === 'pause') {
    return (
      <div class="run" data-game={picture.game} data-phase="paused">
        <BoxLayout
          id="pause"
          class="pause"
          title={t('Paused')}
          buttons={buttonsFor([t('Resume'), ...Object.values(PAUSE_BUTTONS)])}
          footer={<p class="hints" />}
        />
      </div>
    );
  }
  const { modes, chosen, usesPacks, isPaused } = picture;
  const kind = usesPacks ? 'packs' : 'modes';
  return (
    <MenuLayout {...picture} kind={kind} main={buttonsFor([mainLabel(isPaused, picture.chosenTitle)])}>
      <div class="modes" role="radiogroup" aria-label={t('Mode')}>
        {modes.map((mode) => (
          <button key={mode.id} role="radio" aria-checked={mode.id === chosen}>
            <ModeRow {...mode} />
          </button>
        ))}
      </div>
    </MenuLayout>
  );
}
