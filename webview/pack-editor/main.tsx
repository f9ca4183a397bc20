import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import * as v from 'valibot';
import { ToPackEditor } from '../../src/protocol/pack-editor';
import { loadPartEditors } from '../games/registry';
import type { PartEditor } from '../kit/editing/editing';
import { editorApi } from '../kit/editor-api';
import { consume, isShortcut } from '../kit/focus';
import { PackDocument } from './document';
import { PackEditor } from './PackEditor';
import { following, restoredSelection } from './selection';
import '../kit/styles/theme.css';
import '../kit/styles/controls.css';
import './editor.css';

function start(editors: readonly PartEditor[]): void {
  const editor = editorApi();
  const pack = new PackDocument(
    editors.map(({ kind }) => kind),
    (message) => editor.postMessage(message),
  );
  const wanted = signal(restoredSelection(editor.getState()));
  effect(() => editor.setState(wanted.value));

  addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    const changedAt = v.is(ToPackEditor, data) ? pack.receive(data) : undefined;
    const { draft } = pack.reading.value;
    if (draft && changedAt !== undefined) wanted.value = following(draft, changedAt, wanted.value, editors);
  });
  // The editor hears of a key sooner than of an edit.
  document.addEventListener('keydown', (event) => {
    if (!isShortcut(event, 's') || !pack.isAhead) return;
    consume(event);
    pack.post({ type: 'save' });
  });
  render(
    <PackEditor pack={pack} editors={editors} wanted={wanted} />,
    document.getElementById('app') ?? document.body,
  );
  pack.post({ type: 'ready' });
}

void loadPartEditors().then(start);
