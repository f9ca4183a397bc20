import assert from 'node:assert/strict';
import { PadPoller } from '../../../webview/shell/controls/pad-poller';
import { FakeBrowser } from '../../support/browser';

function plugged() {
  const [browser, heard] = [new FakeBrowser(60), []];
  const pad = { axes: [0, 0], buttons: [{ pressed: true }] };
  const listener = {
    press: (button, repeat) => heard.push(repeat ? `${button} again` : button),
    release: (button) => heard.push(`${button} up`),
  };
  new PadPoller(() => [pad], listener, browser).start();
  const after = (milliseconds: number) => (browser.runTo(browser.time + milliseconds), heard.splice(0));
  return { pad, after };
}

describe('a gamepad', () => {
  it('does not press the button that woke it', () => {
    const { pad, after } = plugged();
    assert.deepEqual(after(1000), []);
    pad.buttons[0].pressed = false;
    after(50);
    pad.buttons[0].pressed = true;
    assert.deepEqual(after(50), ['PadA']);
  });

  it('repeats a held direction, and does not flutter where a stick rests near its threshold', () => {
    const { pad, after } = plugged();
    const heard = [-0.5, -0.7, -0.5, -0.7].flatMap((lean) => ((pad.axes[0] = lean), after(50)));
    assert.deepEqual([heard, after(250)], [['StickLeft'], ['StickLeft again']]);
    pad.axes[0] = 0;
    assert.deepEqual(after(50), ['StickLeft up']);
  });
});
