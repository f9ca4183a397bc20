import type { JSX } from 'preact';
import { CARD_BACK, OPPONENTS } from '../../../src/games/memory/descriptor';
import type { Setup } from '../../../src/games/memory/state';
import { itemAt, range } from '../../../src/primitives/lists';
import { t } from '../../../src/primitives/words';
import { type Choice, Choices } from '../../kit/Choices';
import type { ChooserProps } from '../../kit/game-view';
import { usePreferences } from '../../kit/preferences';

const PLAYERS = [t('One player'), t('Two players')];

export function Chooser({ modes, chosen, choose, play }: ChooserProps<Setup>): JSX.Element {
  const preferences = usePreferences();
  const { rows, columns, players, opponent } = chosen.setup;
  const sizes = modes
    .filter(({ setup }) => setup.players === players && setup.opponent === opponent)
    .map(({ id, setup, summary, best, suspended }) => ({
      id,
      content: (
        <>
          <Layout {...setup} />
          <span>
            <strong>
              {setup.rows}×{setup.columns}
            </strong>
            {suspended ? (
              <span class="badge">{t('Paused')}</span>
            ) : (
              <span class="muted">{best ?? summary}</span>
            )}
          </span>
        </>
      ),
    }));
  const ofSize = modes.filter(({ setup }) => setup.rows === rows && setup.columns === columns);
  const humans: Choice[] = [];
  const strengths: Choice[] = [];
  for (const { id, setup } of ofSize) {
    if (setup.opponent) strengths.push({ id, content: OPPONENTS[setup.opponent] });
    else humans.push({ id, content: PLAYERS[setup.players - 1] });
  }
  const company = [
    ...humans,
    { key: 'computer', id: opponent ? chosen.id : itemAt(strengths, 0).id, content: t('Computer') },
  ];
  const backs = Object.entries(CARD_BACK.choices).map(([id, label]) => ({
    id,
    label,
    content: <span class="memory-back" style={{ '--back': `var(--arcade-${id})` }} />,
  }));
  const ofModes = { chosen: chosen.id, choose, accept: play };

  return (
    <div class="memory-chooser" style={{ '--back': `var(--arcade-${preferences.get(CARD_BACK)})` }}>
      <Choices class="memory-sizes" label={t('Size')} items={sizes} {...ofModes} />
      <Choices class="memory-row" label={t('Players')} items={company} {...ofModes} />
      {opponent && <Choices class="memory-row" label={t('Difficulty')} items={strengths} {...ofModes} />}
      <Choices
        class="memory-row memory-backs"
        label={CARD_BACK.label}
        items={backs}
        chosen={preferences.get(CARD_BACK)}
        choose={(color) => preferences.change(CARD_BACK.key, color)}
        accept={() => play(chosen.id)}
      />
    </div>
  );
}

function Layout({ rows, columns }: Setup): JSX.Element {
  return (
    <svg viewBox={`${(columns - 6) / 2} ${(rows - 6) / 2} 6 6`} aria-hidden="true">
      {range(rows * columns).map((card) => (
        <rect
          key={card}
          x={card % columns}
          y={Math.floor(card / columns)}
          width={0.8}
          height={0.8}
          rx={0.15}
        />
      ))}
    </svg>
  );
}
