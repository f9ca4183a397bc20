import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { leftOutWarning, packsFor } from '../../../src/contract/library';
import { itemAt } from '../../../src/primitives/lists';
import { counted } from '../../../src/primitives/text';
import { bestOf, modesOf } from '../../../src/records/listing';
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
  useEffect(() => {
    if (view.usesPacks) host.post({ type: 'needPacks' });
  }, [host, view]);
  const current = host.listing.value;
  const runs = host.runs.value;
  const modes = useMemo(() => {
    const paused = new Set(runs.flatMap(({ plan }) => (plan.game === game ? plan.mode : [])));
    return modesOf(descriptor, current).map((listed) => ({
      ...listed,
      best: bestOf(descriptor, listed, current.scores),
      suspended: paused.has(listed.id),
      solved: current.scores.progress[game]?.solved[listed.id],
    }));
  }, [descriptor, game, current, runs]);
  const open = (id: string | undefined): ModeChoice<unknown> | undefined =>
    modes.find((choice) => choice.id === id && !choice.level?.locked);
  const last = open(host.scores.value.lastPlayed[game]?.mode);
  const upNext = last?.solved && !last.suspended ? open(last.level?.next) : undefined;
  const chosen = open(picked) ?? upNext ?? last ?? modes.find(({ solved }) => !solved) ?? itemAt(modes, 0);
  // Challenges, and games whose pack has been edited or deleted since.
  const unlisted = runs.filter(({ plan }) => plan.game === game && !open(plan.mode));

  function play(id: string): void {
    const wanted = open(id);
    if (wanted) navigation.playPlan(view, planOf(descriptor, wanted));
  }

  const moreButtons = (
    <>
      <button onClick={() => shell.go({ place: 'daily', game })}>Daily Challenge</button>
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
      {view.usesPacks && <PackErrors />}
      <Chooser modes={modes} packs={ownPacks} chosen={chosen} choose={pick} play={play} />
      {view.menuSettings?.(chosen).map((shown) => (
        <SettingField key={shown.key} of={shown} />
      ))}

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
  const { packs, packsLeftOut } = useShell().host;
  const broken = packs.value
    .filter(({ errors }) => errors > 0)
    .map(
      ({ name, errors }) =>
        `The pack “${name}” has ${counted(errors, 'error')}, so part of it is missing. Edit Pack… shows where.`,
    );
  return [...(packsLeftOut.value > 0 ? [`${leftOutWarning(packsLeftOut.value)}.`] : []), ...broken].map(
    (words, index) => (
      <div key={index} class="muted pack-errors">
        <Icon name="warning" /> {words}
      </div>
    ),
  );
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
