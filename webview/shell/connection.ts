import { effect } from '@preact/signals';
import * as v from 'valibot';
import { Destination, ToWebview } from '../../src/protocol/to-host';
import { describeIssue } from '../../src/contract/format';
import { crash } from './crash';
import { editor } from '../kit/editor-api';
import { restoreFocus } from '../kit/focus';
import { adoptShared, noteWritten, post, runs } from './host';
import { listenToKeys } from './input';
import { go, leaveRun, liveRun, notice, whereabouts } from './navigation';
import { guardAgainstHammering } from './run/hammering';

/** Where this page was before it was last rebuilt. */
const remembered = editor.getState();

/** Joins the page to the host and the browser. `show` is called once there is something to show. */
export function connect(show: () => void): void {
  addEventListener('message', ({ data }) => {
    const parsed = v.safeParse(ToWebview, data, { abortEarly: true });
    if (parsed.success) receive(parsed.output, show);
    else post({ type: 'failure', details: `A message was ignored: ${describeIssue(parsed.issues[0])}` });
  });
  addEventListener('error', ({ error }) => {
    // The browser reports a postponed resize in the same way, with no error.
    if (error) crash(error);
  });
  addEventListener('blur', () => {
    liveRun.value?.pause();
    post({ type: 'focus', focused: false });
  });
  addEventListener('focus', () => {
    restoreFocus();
    post({ type: 'focus', focused: true });
  });
  document.addEventListener('visibilitychange', () => liveRun.value?.pause());
  listenToKeys();

  post({ type: 'ready' });
  post({ type: 'focus', focused: document.hasFocus() });
}

function receive(message: ToWebview, show: () => void): void {
  const run = liveRun.value;
  switch (message.type) {
    case 'welcome':
      adoptShared(message.shared);
      try {
        effect(() => editor.setState(whereabouts.value));
        return go(message.destination ?? v.parse(v.fallback(Destination, { place: 'home' }), remembered));
      } finally {
        show();
      }
    case 'update':
      adoptShared(message.shared);
      // The other surface has ended or replaced the run that is paused here.
      if (run?.isSuspended && !runs.value.some(({ id }) => id === run.header.id)) leaveRun();
      return;
    case 'written':
      return noteWritten(message.key);
    case 'go':
      return go(message.destination);
    case 'settle':
      run?.pause();
      return post({ type: 'settled', whereabouts: whereabouts.value });
    case 'pause':
      return run?.pause();
    case 'standDown':
      if (run?.phase.value !== 'over') leaveRun();
      return;
    case 'notice':
      // Someone who has gone back to work, leaving the game in sight, can see for themselves.
      if (!run || !(run.isFresh || notice.value || document.hasFocus())) return;
      if (run.phase.value === 'playing') guardAgainstHammering();
      run.pause();
      notice.value = message.notice;
  }
}
