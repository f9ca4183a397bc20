import assert from 'node:assert/strict';
import { axeFindings, playButton } from '../support/screen/game';
import { SIZES, usePage } from './support/page';
import { tour } from './support/tour';

/** Each theme kind meets one size; what axe-core judges, beyond color, is the same in all. */
const PLACES = [
  { name: 'a full editor', size: SIZES.tab, theme: 'dark' },
  { name: 'the side bar', size: SIZES.sideBar, theme: 'light' },
  { name: 'a side bar of 174 px', size: SIZES.narrow, theme: 'high-contrast' },
  { name: 'a panel of 1000×250', size: SIZES.panel, theme: 'high-contrast-light' },
] as const;

describe('every screen', () => {
  const newPlayer = usePage({ settings: { playerName: 'A name of some length' } });

  for (const { name, size, theme } of PLACES) {
    it(`fits ${name}, sleeps when idle, and passes axe-core in the ${theme} theme`, async () => {
      const player = await newPlayer({ size, theme });
      const findings: string[] = [];
      await tour(player, async (screen) =>
        findings.push(...(await axeFindings(player.frame)).map((found) => `${screen}: ${found}`)),
      );
      assert.deepEqual(findings, []);
    });
  }
});

describe('a message over the board', () => {
  const newPlayer = usePage();

  for (const { name, size } of PLACES) {
    it(`is centered on the player’s own well in ${name}, and stays in view however long it is`, async () => {
      const player = await newPlayer({ size });
      const frame = await player.play('tetris', '.menu :focus');
      await frame.getByRole('radio', { name: /^Versus/ }).click();
      await playButton(frame).click();
      const measured = await frame.waitForFunction(() => {
        const [ready, well] = ['.count-in', '.tetris-board [data-outline]'].map((part) =>
          document.querySelector(part)?.getBoundingClientRect(),
        );
        return ready && well && { offset: ready.x + ready.width / 2 - (well.x + well.width / 2) };
      });
      const { offset } = await measured.jsonValue();
      assert.ok(Math.abs(offset) < 2, `It is ${offset} px off.`);

      const isInView = await frame.locator('.run').evaluate((run) => {
        const banner = Object.assign(document.createElement('div'), { className: 'banner' });
        banner.append('Back-to-back T-spin triple, combo 12, perfect clear');
        banner.style.animation = 'none';
        const { left, right } = run.appendChild(banner).getBoundingClientRect();
        return left >= -1 && right <= innerWidth + 1;
      });
      assert.ok(isInView);
    });
  }
});
