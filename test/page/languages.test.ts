import assert from 'node:assert/strict';
import { dailyReplay, postedFiles } from '../../scripts/bots/league';
import { bundleIn, PSEUDO } from '../../scripts/editor/languages';
import { until } from '../../scripts/until';
import { range } from '../../src/primitives/lists';
import { button, phase, playButton } from '../support/screen/game';
import { standings } from '../support/screen/league';
import { clippedText, plainEnglish } from '../support/screen/words';
import { SIZES, usePage } from './support/page';
import { loseTetris } from './support/runs';
import { tour, tourOfMenus } from './support/tour';

const languageOf = (tag: string) => ({ tag, bundle: bundleIn(tag) });

const sayIn = (language: string) => {
  const bundle = bundleIn(language);
  return (english: string) => bundle[english] ?? assert.fail(`"${english}" is not translated.`);
};

describe('in another language', () => {
  const newPlayer = usePage();

  for (const [place, size] of [
    ['the side bar', SIZES.sideBar],
    ['a tab', SIZES.tab],
  ] as const) {
    it(`no screen of ${place} has plain English or clipped text`, async () => {
      const player = await newPlayer({
        size,
        language: languageOf(PSEUDO),
        settings: { playerName: 'Άννα' },
      });
      const findings = new Map<string, string>();
      const audit = async (screen: string) => {
        for (const found of [...(await plainEnglish(player.frame)), ...(await clippedText(player.frame))])
          findings.set(found, screen);
      };
      await tourOfMenus(player, audit, sayIn(PSEUDO));
      await tour(player, audit, sayIn(PSEUDO));
      assert.deepEqual(Object.fromEntries(findings), {});
    });
  }

  it('no Japanese menu or Options page is too wide for a narrow side bar', async () => {
    const player = await newPlayer({ size: SIZES.narrow, language: languageOf('ja') });
    const audit = async (screen: string) => assert.deepEqual(await clippedText(player.frame), [], screen);
    await tourOfMenus(player, audit, sayIn('ja'));
  });

  it('a Japanese result stays on one line in a narrow side bar’s History', async () => {
    const player = await newPlayer({ size: SIZES.narrow, language: languageOf('ja') });
    const say = sayIn('ja');
    const frame = await player.play('trace', '.menu :focus');
    await playButton(frame).click();
    await phase(frame, 'playing');
    await player.press('ArrowLeft', 'Space', 'Escape');
    for (const label of ['End Run', 'End Run', 'All games', 'History'])
      await button(frame, say(label)).last().click();
    const lines = await frame.locator('.result', { hasText: say('Unfinished') }).evaluate((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return text.getClientRects().length;
    });
    assert.equal(lines, 1);
  });

  it('a game is played to its ending and signed with an input method switched on', async () => {
    const player = await newPlayer({ language: languageOf('ja') });
    const say = sayIn('ja');
    const frame = await player.play('tetris', '.menu :focus');

    // An input method reports where a key is, but not what it means.
    const input = await player.context.newCDPSession(player.page);
    const pressThrough = async (code: string) => {
      for (const type of ['rawKeyDown', 'keyUp'] as const)
        await input.send('Input.dispatchKeyEvent', {
          type,
          code,
          key: 'Process',
          windowsVirtualKeyCode: 229,
        });
    };
    await player.press('Enter');
    await phase(frame, 'playing');
    await until('game over', async () => {
      await pressThrough('Space');
      return button(frame, say('Play Again')).count();
    });

    await frame.locator('input.name:focus').waitFor();
    for (const text of ['や', 'やまだ', '山田'])
      await input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await pressThrough('Enter');
    await input.send('Input.insertText', { text: '山田' });
    await input.send('Input.imeSetComposition', { text: 'はなこ', selectionStart: 3, selectionEnd: 3 });
    await input.send('Input.insertText', { text: '花子' });
    await player.press('Enter');
    await until('the name', async () => (await player.settings()).playerName === '山田花子');
  });

  it('a challenge, the standings and a paused game are as they were in the one before', async () => {
    const day = '2026-11-05';
    const player = await newPlayer({
      language: languageOf('zh-cn'),
      settings: { playerName: '花子' },
      now: `${day}T15:00`,
    });
    player.drive.add(
      postedFiles(
        range(3).map((style) => ({ ...dailyReplay('memory', day, { style }), player: `Bot ${style}` })),
      ),
    );
    const shownStandings = async () => {
      await player.open({ place: 'team' }, '.standings');
      return until('three players', async () => {
        const rows = await standings(frame);
        return rows.length === 3 && rows;
      });
    };
    const openChallenge = async (line: string) => {
      await frame.evaluate((pasted) => harness.play(pasted), line);
      await frame.locator('.plan-terms').waitFor();
    };

    const chinese = sayIn('zh-cn');
    const frame = await player.play('memory', '.menu :focus');
    await player.press('Enter');
    await phase(frame, 'playing');
    await player.press('Space');
    await openChallenge('tetris/marathon#1k3x9a');
    await playButton(frame).click();
    const score = await loseTetris(frame);
    await button(frame, chinese('Share')).click();
    const line = await until('the line', async () => /.*花子 · [^]*/.exec(await player.clipboard())?.[0]);
    const inChinese = await shownStandings();

    await player.page.addInitScript((language) => (staged.language = language), languageOf('es'));
    await player.reload();
    await openChallenge(line);
    const target = sayIn('es')('To beat: {result} by {rival}')
      .replace('{result}', score)
      .replace('{rival}', '花子');
    await frame.getByText(target).waitFor();
    assert.deepEqual(await shownStandings(), inChinese);
    await player.play('memory', '[data-phase="paused"]');
  });
});
