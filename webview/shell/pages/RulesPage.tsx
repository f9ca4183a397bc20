import type { JSX } from 'preact';
import { SHELL_KEYS, type KeyOwner } from '../../../src/settings/keys';
import type { GameView } from '../../kit/game-view';
import { KeyCaps, useBindings } from '../../kit/Keys';
import { PageFrame } from './PageFrame';

export function RulesPage({ view }: { readonly view: GameView }): JSX.Element {
  const { descriptor, Rules } = view;
  return (
    <PageFrame title={descriptor.title} forReading>
      <h2>Rules</h2>
      <div class="rules">
        <Rules />
      </div>
      <h2>Controls</h2>
      <dl class="controls">
        <Controls owner={descriptor} />
        <Controls owner={SHELL_KEYS} />
        <dt>Pause; again for Back to Work</dt>
        <dd>
          <KeyCaps codes={['Escape']} />
        </dd>
      </dl>
      <p class="muted">Options lets you change the keys.</p>
    </PageFrame>
  );
}

function Controls({ owner }: { readonly owner: KeyOwner }): JSX.Element[] {
  const bindings = useBindings(owner);
  return Object.entries(owner.controls).flatMap(([name, { label }]) => [
    <dt key={name}>{label}</dt>,
    <dd key={`${name} keys`}>
      <KeyCaps codes={bindings[name] ?? []} />
    </dd>,
  ]);
}
