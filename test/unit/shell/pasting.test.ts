import assert from 'node:assert/strict';
import { GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { settingProblems } from '../../../src/settings/all';
import { dailyCode } from '../../../src/sharing/codes';
import { pagePrefix, readLink } from '../../../src/sharing/links';
import { MAX_PASTE_LENGTH } from '../../../src/sharing/pasted-text';
import { markOf, resultCode } from '../../../src/sharing/result-code';
import { acceptsPaste } from '../../../webview/shell/state/pasting';
import { TestArcade } from '../../support/arcade';

const day = '2026-12-01';
const challenge = resultCode({ game: 'tetris', mode: 'sprint', seed: 7, name: '<img src=x>' });
const dailyOf = (name: string) =>
  resultCode({
    ...dailyCode(gameCalled('memory').descriptor, day),
    result: { moves: 20, ticks: 3000 },
    day,
    isFirstAttempt: true,
    mark: markOf(name),
    name,
  });

async function pasted(text: string) {
  const arcade = await TestArcade.at({ place: 'home' });
  arcade.sent.length = 0;
  await arcade.tell({ type: 'go', destination: { place: 'paste', text } });
  return arcade;
}

describe('a paste', () => {
  it('opens the start screen of one challenge, link or seed code', async () => {
    for (const text of [challenge, `<https://example.com/tetris/#${challenge}|link>`, 'tetris/sprint#7']) {
      const { navigation, scores } = await pasted(text);
      assert.deepEqual(
        [navigation.screen.value.name, navigation.screen.value.plan.mode],
        ['plan', 'tetris/sprint#7'],
      );
      assert.deepEqual(scores.dailies, {});
    }
  });

  it('of one daily that is still to be played joins the league, and opens its start screen', async () => {
    const { navigation, sent, scores } = await pasted(dailyOf('Bo'));
    assert.equal(navigation.screen.value.plan.rival.name, 'Bo');
    assert.ok(sent.some(({ type }) => type === 'pasteResults'));
    assert.deepEqual(scores.dailies, {});
  });

  it('of several results shows the team page with the report', async () => {
    const { name, report } = (await pasted(`${dailyOf('Bo')}\nnice\n${dailyOf('Cy')}`)).navigation.page.value;
    assert.deepEqual([name, report.added + report.refused], ['team', 2]);
  });

  it('of anything else names the cause, and asks nothing of the host', async () => {
    const causes = [
      [' \n', /no text/],
      ['<script>alert(1)</script>', /No result or challenge/],
      [challenge.replace('tetris', 'chess'), /No result or challenge/],
      [challenge.replace('tetris', 'memory'), /cut off or altered/],
      [challenge.padEnd(MAX_PASTE_LENGTH + 1), /longer than 1,000,000 characters/],
    ] as const;
    for (const [text, cause] of causes) {
      const { navigation, showing, sent } = await pasted(text);
      assert.match(navigation.note.value, cause);
      assert.deepEqual([showing, sent], ['home', []]);
      if (text.trim()) assert.ok('refusal' in readLink(text, GAME_IDS));
    }
  });

  it('is not taken during a run', async () => {
    assert.ok(acceptsPaste((await TestArcade.at({ place: 'menu', game: 'tetris' })).navigation));
    assert.ok(!acceptsPaste((await TestArcade.playing('tetris', 'sprint')).navigation));
  });
});

describe('the address for shared links', () => {
  it('reads the same however it was typed, and leaves a password out', () => {
    for (const typed of [
      ' https://a.test/x/ ',
      'https://a.test/x/#',
      'HTTPS://A.test/x/#old',
      'https://me:pw@a.test/x/',
    ])
      assert.equal(pagePrefix(typed), 'https://a.test/x/#');
  });

  it('is a web page’s, or else is reported', () => {
    for (const shareUrl of ['javascript:alert(1)', 'file:///x', 'a.test/x', 'https://']) {
      assert.equal(pagePrefix(shareUrl), undefined);
      assert.match(settingProblems({ shareUrl })[0], /starts with https/);
    }
  });
});
