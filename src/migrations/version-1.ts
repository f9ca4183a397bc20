import * as v from 'valibot';
import { migrating, type Migration } from '../contract/format';
import { mapValues } from '../primitives/lists';

// The way from what version 1 of the records, the workspace's packs and a backup held, to version 2.

/** Version 1 stored the ending's words. These are those of a win, in any game's daily challenge. */
const WINS = ['All pairs found', 'Solved', 'Time’s up', 'You win'];

function statusOf(headline: string, result: unknown): string {
  // A figure that was solved with a hint had no time.
  if (headline === 'Solved' && result === undefined) return 'helped';
  return WINS.includes(headline) ? 'won' : 'ended';
}

const attempt = migrating(v.looseObject({ headline: v.string() }), ({ headline, ...rest }) => ({
  ...rest,
  status: statusOf(headline, rest.result),
}));
const attempts = migrating(v.array(v.unknown()), (all) => all.map(attempt));
const daily = migrating(v.looseObject({}), (old) => ({ ...old, attempts: attempts(old.attempts) }));
const packs = migrating(v.looseObject({}), ({ editions, retired }) => ({
  revisions: editions,
  replaced: retired,
}));

function forEachGame(migrate: Migration): Migration {
  return migrating(v.record(v.string(), v.unknown()), (games) => mapValues(games, migrate));
}

const scores = migrating(v.looseObject({}), (old) => ({
  ...old,
  dailies: forEachGame(daily)(old.dailies),
  parts: {},
}));

export const recordsFrom1 = migrating(v.looseObject({}), (old) => ({
  version: 2,
  scores: scores(old.scores),
  packs: packs(old.shelf),
}));

export const workspacePacksFrom1 = migrating(v.looseObject({}), (old) => ({
  version: 2,
  packs: packs(old.shelf),
}));

export const backupFrom1 = migrating(v.looseObject({}), (old) => ({
  ...old,
  version: 2,
  rankings: {},
  parts: {},
  history: [],
  replays: {},
  dailies: forEachGame(attempts)(old.dailies),
}));
