import assert from 'node:assert/strict';
import { readStored } from '../../../src/contract/format';
import { formatResult } from '../../../src/contract/result';
import { gameCalled } from '../../../src/games/catalogue';
import { mapValues } from '../../../src/primitives/lists';
import { backUp, BACKUP } from '../../../src/backups/backup';
import { restoreScores } from '../../../src/backups/restoring';
import { NO_SCORES } from '../../../src/records/scores';
import { reset } from '../../../src/records/scoring';
import { attemptSummary } from '../../../src/sharing/lines';
import { stateOf } from '../../../src/runs/checkpoint';
import { titleOf } from '../../../src/runs/plan';
import backup from '../../fixtures/stored/profile-1/backup.json';
import globalState from '../../fixtures/stored/profile-1/global-state.json';
import workspaceState from '../../fixtures/stored/profile-1/workspace-state.json';
import { Machine } from '../../support/machine';
import { idsIn, TABLE } from '../records/playing';

const OLD = globalState.records;
const OLD_RUNS = Object.values(workspaceState).filter((value) => 'plan' in value);

async function upgraded() {
  const machine = new Machine();
  machine.globalState.values.set('records', OLD);
  for (const [key, value] of Object.entries(workspaceState)) machine.workspaceState.values.set(key, value);
  const window = machine.openWindow();
  await Promise.all([window.packs.load(), window.runs.load()]);
  return { machine, window };
}

describe('a full profile that the first release wrote', () => {
  it('keeps every result, solved level and pack, and leaves the old values for the old version', async () => {
    const { machine, window } = await upgraded();
    const { tables, progress, lastPlayed, player } = window.records.current.scores;
    assert.deepEqual({ ...OLD.scores, tables, progress, lastPlayed, player }, OLD.scores);
    for (const [scope, { shelf }] of Object.entries({ global: OLD, workspace: workspaceState.packs })) {
      assert.deepEqual(
        window.packs.list(scope).map(({ text }) => text),
        shelf.editions.map(({ text }) => text),
      );
    }
    assert.deepEqual([machine.globalState.get('records'), machine.warnings], [OLD, []]);
  });

  it('words each daily attempt as it was worded, from a code', async () => {
    const { dailies } = (await upgraded()).window.records.current.scores;
    for (const [game, { attempts }] of Object.entries(OLD.scores.dailies)) {
      assert.deepEqual(
        dailies[game].attempts.map((attempt) => [
          attempt.day,
          attempt.streak,
          attemptSummary(gameCalled(game).descriptor, attempt),
        ]),
        attempts.map(({ day, streak, result, headline }) => [
          day,
          streak,
          result ? formatResult(result) : headline.replace('Solved', 'Solved with a hint'),
        ]),
      );
    }
    assert.doesNotMatch(JSON.stringify(dailies), /headline/);
  });

  it('keeps the paused run of every mode, under its title and with its state', async () => {
    const { window } = await upgraded();
    for (const old of OLD_RUNS) {
      const run = window.runs.find(old.id);
      const { descriptor, rules } = gameCalled(old.plan.game);
      const { obstacleRandom, garbage, tally, past, ...state } = stateOf(rules, run);
      const { ghost, next, ...handling } = old.state.handling ?? {};
      assert.deepEqual(state, obstacleRandom ? { ...old.state, handling } : old.state);
      assert.equal(titleOf(descriptor, run.plan), old.plan.title.replace(/^Sprint$/, 'Sprint 40'));
    }
    assert.equal(window.runs.list().length, OLD_RUNS.length);
  });

  it('comes whole from its backup', () => {
    const restored = backUp(restoreScores(NO_SCORES, readStored(BACKUP, backup).value), []);
    const days = ({ dailies }) => mapValues(dailies, (attempts) => attempts.map(({ day }) => day));
    assert.deepEqual(
      [restored.results, restored.solved, days(restored)],
      [backup.results, backup.solved, days(backup)],
    );
  });

  it('takes in what the first release writes later, even after a reset that it never saw', async () => {
    const { machine, window } = await upgraded();
    const resetAt = Date.UTC(2027, 0, 1);
    await window.records.changeScores((scores) =>
      reset(
        reset(scores, [{ part: 'tables', key: TABLE }], resetAt),
        [{ part: 'progress', key: 'one-touch' }],
        resetAt,
      ),
    );
    const later = structuredClone(OLD);
    later.scores.tables[TABLE].entries.unshift({
      id: 'later',
      name: '',
      revision: 0,
      score: 1e6,
      at: resetAt + 1,
    });
    later.scores.progress['one-touch'].solved['built-in/One Touch/Later'] = 'unaided';
    machine.global.folder('records').files.set('later.json', JSON.stringify(later));

    const { scores } = await window.records.refresh();
    assert.deepEqual(
      [idsIn(scores), scores.progress['one-touch'].solved],
      [['later'], { 'built-in/One Touch/Later': 'unaided' }],
    );
  });
});
