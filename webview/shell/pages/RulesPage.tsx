import type { JSX } from 'preact';
import {
  type Bindings,
  bindingsOf,
  type KeyOwner,
  SHELL_KEYS,
  shellKeysIn,
} from '../../../src/settings/keys';
import type { GameView } from '../../kit/game-view';
import { KeyCaps } from '../../kit/Keys';
import { usePreferences } from '../../kit/preferences';
import { PageFrame } from './PageFrame';

export function RulesPage({ view }: { readonly view: GameView }): JSX.Element {
  const { descriptor, Rules } = view;
  const settings = usePreferences().all.value;
  return (
    <PageFrame title={descriptor.title} forReading>
      <h2>Rules</h2>
      <div class="rules">
        <Rules />
      </div>
      <h2>Controls</h2>
      <dl class="controls">
        <Controls owner={descriptor} bindings={bindingsOf(descriptor, settings)} />{' '}
        <Controls owner={SHELL_KEYS} bindings={shellKeysIn(descriptor, settings)} />
        <dt>Pause; again for Back to Work</dt>
        <dd>
          <KeyCaps codes={['Escape']} />
        </dd>
      </dl>
      <p class="muted">Options lets you change the keys.</p>
    </PageFrame>
  );
}

function Controls({
  owner,
  bindings,
}: {
  readonly owner: KeyOwner;
  readonly bindings: Bindings;
}): JSX.Element[] {
  return Object.entries(owner.controls)
    .filter(([name]) => bindings[name]?.length)
    .flatMap(([name, { label }]) => [
      <dt key={name}>{label}</dt>,
      <dd key={`${name} keys`}>
        <KeyCaps codes={bindings[name] ?? []} />
      </dd>,
    ]);
}
