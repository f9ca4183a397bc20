import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { packsFor } from '../../../src/contract/library';
import { dayOf } from '../../../src/primitives/dates';
import { itemAt } from '../../../src/primitives/lists';
import { counted } from '../../../src/primitives/text';
import { bestOf, modesOf } from '../../../src/records/listing';
import { dailySeed } from '../../../src/runs/challenge';
import { planOf, titleOf } from '../../../src/runs/plan';
import { Choices } from '../../kit/Choices';
import type { ChooserProps, GameView, ModeChoice } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { SettingField } from '../pages/SettingField';
import { useShell } from '../state/context';
import { MenuFrame } from './MenuFrame';

interface StartMenuProps {
  readonly view: GameView;
  readonly mode?: string;
}

export function StartMenu({ view, mode }: StartMenuProps): JSX.Element {
  const shell = useShell();
  const { host, navigation } = shell;
  const { descriptor, Chooser = ModeList } = view;
  const game = descriptor.id;
  const all = host.packs.value;
  const ownPacks = useMemo(() => packsFor(game, all), [game, all]);
  const [picked, pick] = useState(mode);
  const current = host.listing.value;
  const modes = useMemo(() => modesOf(descriptor, current), [descriptor, current]).map((listed) => ({
    ...listed,
    best: bestOf(descriptor, listed, current.scores),
    suspended: navigation.suspendedRun({ game, mode: listed.id }) !== undefined,
    solved: current.scores.progress[game]?.solved[listed.id],
  }));
  const open = (id: string | undefined): ModeChoice<unknown> | undefined =>
    modes.find((choice) => choice.id === id && !choice.level?.locked);
  const last = open(host.scores.value.lastPlayed[game]?.mode);
  const upNext = last?.solved && !last.suspended ? open(last.level?.next) : undefined;
  const chosen = open(picked) ?? upNext ?? last ?? modes.find(({ solved }) => !solved) ?? itemAt(modes, 0);
  // Challenges, and games whose pack has been edited or deleted since.
  const unlisted = host.runs.value.filter(({ plan }) => plan.game === game && !open(plan.mode));

  function play(id: string): void {
    const wanted = open(id);
    if (wanted) navigation.playPlan(view, planOf(descriptor, wanted));
  }

  const moreButtons = (
    <>
      <button
        onClick={() => shell.go({ place: 'challenge', game, seed: dailySeed(game, dayOf(new Date())) })}
      >
        Daily Challenge
      </button>
      {view.usesPacks && (
        <>
          <button onClick={() => host.post({ type: 'command', name: 'newPack' })}>Design Your Own…</button>
          <button onClick={() => host.post({ type: 'command', name: 'editPack' })}>Edit Pack…</button>
          <button onClick={() => host.post({ type: 'command', name: 'importPack' })}>Import Pack…</button>
        </>
      )}
    </>
  );

  return (
    <MenuFrame view={view} plan={planOf(descriptor, chosen)} moreButtons={moreButtons}>
      <Chooser modes={modes} packs={ownPacks} chosen={chosen} choose={pick} play={play} />
      {view.menuSettings?.(chosen).map((shown) => (
        <SettingField key={shown.key} of={shown} />
      ))}
      {view.usesPacks && <PackErrors />}
      {unlisted.map((run) => (
        <button key={run.id} class="mode" onClick={() => navigation.openRun(view, run)}>
          <strong>{titleOf(descriptor, run.plan)}</strong>
          <span class="badge">Paused</span>
        </button>
      ))}
    </MenuFrame>
  );
}

function PackErrors(): JSX.Element[] {
  const { host } = useShell();
  return host.packs.value
    .filter(({ errors }) => errors > 0)
    .map(({ id, name, errors }) => (
      <div key={id} class="muted pack-errors">
        <Icon name="warning" /> The pack “{name}” has {counted(errors, 'error')}, so part of it is missing.
        Edit Pack… shows where.
      </div>
    ));
}

function ModeList({ modes, chosen, choose, play }: ChooserProps<unknown>): JSX.Element {
  const items = modes.map(({ id, title, summary, best, suspended }) => ({
    id,
    content: (
      <span class="mode">
        <strong>{title}</strong>
        {suspended ? <span class="badge">Paused</span> : best && <span class="muted">Best {best}</span>}
        <span class="muted mode-summary">{summary}</span>
      </span>
    ),
  }));
  return (
    <Choices class="modes" label="Mode" items={items} chosen={chosen.id} choose={choose} accept={play} />
  );
}
