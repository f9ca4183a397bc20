import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { leftOutWarning, packsFor } from '../../../src/contract/library';
import { ModeRow } from '../../../src/layouts/MenuLayout';
import { chosenMode, menuRows, modeChoices, unlockedMode } from '../../../src/menus/menu';
import { plural, t } from '../../../src/primitives/words';
import { planOf, titleOf } from '../../../src/runs/plan';
import { Choices } from '../../kit/Choices';
import type { ChooserProps, GameView } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { SettingField } from '../options/SettingField';
import { useShell } from '../state/hooks';
import { MenuFrame } from './MenuFrame';

interface StartMenuProps {
  readonly view: GameView;
  readonly mode?: string;
}

export function StartMenu(props: StartMenuProps): JSX.Element | null {
  const { host } = useShell();
  const { usesPacks } = props.view.descriptor;
  useEffect(() => {
    if (usesPacks) void host.needPacks('all');
  }, [host, usesPacks]);
  return usesPacks && !host.hasPacks.value ? null : <Menu {...props} />;
}

function Menu({ view, mode }: StartMenuProps): JSX.Element {
  const { host, launcher } = useShell();
  const { descriptor, Chooser = ModeList } = view;
  const game = descriptor.id;
  const listing = host.listing.value;
  const runs = host.runs.value;
  const packs = useMemo(() => packsFor(game, listing.packs), [game, listing.packs]);
  const modes = useMemo(() => modeChoices(descriptor, listing, runs), [descriptor, listing, runs]);
  const [picked, pick] = useState(mode);
  const chosen = chosenMode(modes, picked, listing.scores.lastPlayed[game]?.mode);
  // Challenges, and games whose pack has been deleted since.
  const unlisted = runs.filter(({ plan }) => plan.game === game && !unlockedMode(modes, plan.mode));

  function play(id: string): void {
    const wanted = unlockedMode(modes, id);
    if (wanted) launcher.playPlan(view, planOf(descriptor, wanted));
  }

  return (
    <MenuFrame
      view={view}
      plan={planOf(descriptor, chosen)}
      mode={chosen.title}
      kind={descriptor.usesPacks ? 'packs' : 'modes'}
      aside={
        view.firstChoice &&
        !listing.scores.lastPlayed[game] && <SettingField of={view.firstChoice} pictureOf={view.pictureOf} />
      }
    >
      {descriptor.usesPacks && <PackErrors />}
      <Chooser modes={modes} packs={packs} chosen={chosen} choose={pick} play={play} />
      {view.menuSettings?.(chosen).map((shown) => (
        <SettingField key={shown.key} of={shown} />
      ))}
      {unlisted.map((run) => (
        <button key={run.id} class="mode" onClick={() => launcher.openRun(view, run)}>
          <strong>{titleOf(descriptor, run.plan)}</strong>
          <span class="badge">{t('Paused')}</span>
        </button>
      ))}
    </MenuFrame>
  );
}

function PackErrors(): JSX.Element[] {
  const { packs, packsLeftOut } = useShell().host;
  const broken = packs.value
    .filter(({ errors }) => errors > 0)
    .map(({ name, errors }) =>
      t(
        'The pack “{name}” has {errors}, so part of it didn’t load. Open it from “Manage Packs…” for details.',
        { name, errors: plural(errors, '{count} error', '{count} errors') },
      ),
    );
  return [
    ...(packsLeftOut.value > 0 ? [t('{sentence}.', { sentence: leftOutWarning(packsLeftOut.value) })] : []),
    ...broken,
  ].map((words, index) => (
    <div key={index} class="muted pack-errors">
      <Icon name="warning" /> {words}
    </div>
  ));
}

function ModeList({ modes, chosen, choose, play }: ChooserProps<unknown>): JSX.Element {
  const rows = menuRows(modes, chosen.id);
  const items = rows.map((row) => ({
    id: row.id,
    key: row.title,
    content: <ModeRow {...row} choose={choose} />,
  }));

  function chooseOption(event: KeyboardEvent): void {
    const options = rows.find(({ id }) => id === chosen.id)?.options?.filter(({ locked }) => !locked);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!options || !step || belongsToEditor(event)) return;
    consume(event);
    choose(options[options.findIndex(({ id }) => id === chosen.id) + step]?.id ?? chosen.id);
  }

  return (
    <div onKeyDownCapture={chooseOption}>
      <Choices
        class="modes"
        label={t('Mode')}
        items={items}
        chosen={chosen.id}
        choose={choose}
        accept={play}
      />
    </div>
  );
}
