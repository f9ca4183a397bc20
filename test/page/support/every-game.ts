import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { CATALOG } from '../../../src/games/catalog';
import { finish } from '../../../src/games/one-touch/solver';
import { button, phase, playButton, savedState } from '../../support/screen/game';
import { ending, isOver, pass, passUntil, settles } from './gameplay';
import { pictureOn, playMemory } from './memory';
import { FIRST_PATH, FIRST_STEPS, traceCell } from '../../support/screen/trace';

/** What a player does with one device. */
export interface Hand {
  press(target: Locator): Promise<unknown>;
  /** Moves the piece, or the ship, toward the left wall. */
  goLeft(): Promise<unknown>;
  turn(): Promise<unknown>;
  /** Drops the piece, or fires. */
  drop(): Promise<unknown>;
  pause(): Promise<unknown>;
  turnCard(card: number): Promise<unknown>;
  drawFigure(): Promise<unknown>;
  /** Solves Trace's first lesson. */
  tracePath(): Promise<unknown>;
}

export const wellOf = (frame: Frame) => frame.locator('canvas').first();

export function pointerHand(frame: Frame, hand: Pick<Hand, 'press' | 'goLeft' | 'turn' | 'drop'>): Hand {
  return {
    ...hand,
    pause: () => hand.press(button(frame, 'Pause')),
    turnCard: (card) => hand.press(frame.locator('[data-card]').nth(card)),
    async drawFigure() {
      const figure = await frame.evaluate('probe.sent.save.checkpoint.plan.setup.figure');
      for (const node of finish(figure, [])) await hand.press(frame.locator('.one-touch-target').nth(node));
    },
    async tracePath() {
      for (const cell of FIRST_PATH.slice(1)) await hand.press(traceCell(frame, cell));
    },
  };
}

/** The moves of a hand that steers a cursor. `tap` takes "up", "down", "left", "right", "confirm" or "hint". */
export function cursorMoves(
  frame: Frame,
  tap: (name: string) => Promise<unknown>,
): Pick<Hand, 'turnCard' | 'drawFigure' | 'tracePath'> {
  const columns = 4;
  const rowOf = (card: number) => Math.floor(card / columns);
  let cursor = 0;
  return {
    async turnCard(card) {
      for (; rowOf(cursor) !== rowOf(card); cursor += Math.sign(card - cursor) * columns)
        await tap(cursor < card ? 'down' : 'up');
      for (; cursor !== card; cursor += Math.sign(card - cursor)) await tap(cursor < card ? 'right' : 'left');
      await tap('confirm');
    },
    drawFigure: () =>
      passUntil(frame, 'the figure', async () => {
        await tap('hint');
        await tap('confirm');
        return isOver(frame);
      }),
    async tracePath() {
      for (const direction of FIRST_STEPS) await tap(direction);
    },
  };
}

async function playBlocks(frame: Frame, hand: Hand) {
  const isAtWall = async () => /in columns? 1\b/.test(await wellOf(frame).getAttribute('aria-label'));
  await passUntil(frame, 'a piece at the wall', async () => (await hand.goLeft(), isAtWall()), 50);
  await hand.turn();
  await passUntil(frame, 'the end', async () => (await hand.drop(), isOver(frame)), 20);
  assert.ok((await savedState(frame)).tally['pieces'] > 3);
}

async function playInvaders(frame: Frame, hand: Hand) {
  await hand.drop();
  await pass(frame, 50);
  await passUntil(frame, 'a shot and a move', async () => {
    await hand.goLeft();
    const { x, shotsFired } = (await savedState(frame)).keyboard;
    return x < 100 && shotsFired > 0;
  });
  await passUntil(frame, 'the last life going', () => isOver(frame), 450);
}

const PLAYS: Record<string, (frame: Frame, hand: Hand) => Promise<unknown>> = {
  tetris: playBlocks,
  'custom-tetris': playBlocks,
  memory: (frame, hand) =>
    playMemory(frame, async (card) => (await hand.turnCard(card), pictureOn(frame, card))),
  'one-touch': (_, hand) => hand.drawFigure(),
  invaders: playInvaders,
  trace: (_, hand) => hand.tracePath(),
};

/** Plays each game from Home to its ending, watches the replay, plays again and goes back Home. Then ends a run early. */
export async function playEveryGame(frame: Frame, hand: Hand) {
  for (const game of CATALOG) {
    await hand.press(frame.locator('.home-game', { has: frame.getByText(game.title, { exact: true }) }));
    await hand.press(playButton(frame));
    await frame.locator('.lesson').waitFor();
    await PLAYS[game.id](frame, hand);
    await ending(frame);
    await settles(() => frame.evaluate(() => document.getAnimations().length), 0);
    await hand.press(button(frame, 'Review'));
    await phase(frame, 'replay');
    await hand.press(button(frame, 'Back'));
    await hand.press(frame.locator('.ending .primary'));
    await phase(frame, 'playing');
    await hand.pause();
    if (game === CATALOG.at(-1)) {
      for (const role of ['dialog', 'alertdialog'] as const)
        await hand.press(frame.getByRole(role).getByRole('button', { name: 'End Run' }));
      await ending(frame);
    }
    await hand.press(button(frame, 'All games'));
  }
}
