import assert from 'node:assert/strict';
import { botReplay } from '../../../scripts/bots/golden';
import { CATALOG, gameCalled } from '../../../src/games/catalog';
import { finish } from '../../../src/games/one-touch/solver';
import { SEASONS } from '../../../src/games/seasons';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { canonicalJson, fingerprint } from '../../../src/primitives/text';
import { challengePlan, dailyCode, modeSetups, seedCode, setupOf } from '../../../src/sharing/codes';
import { findCode } from '../../../src/sharing/pasted-code';
import { teamEntryOf } from '../../../src/team/entry';
import { lockedUntil } from '../../../src/team/fair-play';
import dealt from '../../fixtures/golden/dailies-2.json';
import { BUILT_IN } from '../../support/packs';

const MONDAY = '2027-01-04';
const planOn = (descriptor, day, today = day) =>
  challengePlan(descriptor, dailyCode(descriptor, day), today, BUILT_IN);

describe('the daily challenge', () => {
  for (const descriptor of CATALOG) {
    const { id, title } = descriptor;

    if (id in dealt)
      it(`of ${title} is what the second release dealt, on each of the 400 days before ${MONDAY}`, () => {
        const deals = range(400).map((back) => {
          const code = dailyCode(descriptor, daysAfter(MONDAY, -1 - back));
          return [seedCode(code), setupOf(descriptor, code, BUILT_IN)];
        });
        assert.equal(fingerprint(canonicalJson(deals)), dealt[id]);
      });

    it(`of ${title} varies through the week, and starts on each day`, () => {
      const { rules } = gameCalled(id);
      // A generator is slow, so the exhaustive suite deals the rest of its days.
      for (const day of range(rules.deal ? 21 : 731).map((later) => daysAfter(MONDAY, later))) {
        const { setup, challenge } = planOn(descriptor, day);
        const state = rules.start(setup, challenge.seed);
        assert.deepEqual([challenge.day, rules.outcome(state)], [day, undefined]);
        if (state.figure) assert.ok(finish(state.figure, []), day);
      }
      const week = range(7).map((later) => dailyCode(descriptor, daysAfter(SEASONS[0].from, later)));
      assert.ok(
        new Set(week.map(({ mode }) => mode)).size >= Math.min(2, modeSetups(descriptor, BUILT_IN).length),
        'Give it a cycle of modes in a new season.',
      );
      assert.ok(id in SEASONS[0].dailies, 'List it in a new season.');
      for (const code of week) assert.deepEqual(findCode(seedCode(code), [id]).code, code);
    });
  }

  const { descriptor } = gameCalled('memory');

  it('of an earlier day is practice', () => {
    const { day, pastDay } = planOn(descriptor, '2026-03-02', MONDAY).challenge;
    assert.deepEqual([day, pastDay], [undefined, '2026-03-02']);
  });

  it('says when a teammate’s release is too old for it', () => {
    const code = dailyCode(descriptor, MONDAY, SEASONS.at(-1));
    const replay = botReplay('memory', seedCode(code), setupOf(descriptor, code, BUILT_IN), code.seed);
    assert.match(
      teamEntryOf('', '', { ...replay, player: 'Bo', day: MONDAY }, BUILT_IN).refusal,
      /too old.*Bo needs to update/,
    );
  });

  it('is locked while it can still be attempted, with a date on its file or without', () => {
    const lockOf = (later, status) => {
      const day = daysAfter(MONDAY, later);
      return (
        lockedUntil(dailyCode(descriptor, day), { attempts: status ? [{ day, status }] : [] }, MONDAY) !==
        undefined
      );
    };
    assert.deepEqual(
      [lockOf(0), lockOf(1), lockOf(0, 'begun'), lockOf(-3, 'begun')],
      [true, true, true, true],
    );
    assert.deepEqual([lockOf(-1), lockOf(0, 'ended'), lockOf(0, 'won')], [false, false, false]);
  });
});
