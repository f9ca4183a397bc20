import { filterKeys, mapValues } from '../../src/primitives/lists';
import { NO_RECORDS } from '../../src/records/records';
import { scoresOf } from '../../src/records/scores';

// What an earlier release's backup holds, and what today's scores do, in one form that can be compared.

/** Each table's rows, by the names of its pack and game where it has them. */
function named(tables, parts = {}) {
  const all = Object.entries(tables).map(([key, entries]) => {
    const part = parts[key.slice(key.indexOf('/') + 1)];
    const name = part
      ? `${part.game}/${part.pack.split('/').at(-1).replace('.arcade.xml', '')}/${part.name}`
      : key;
    return [name, JSON.parse(JSON.stringify(entries.map(({ revision, ...entry }) => entry)))];
  });
  return Object.fromEntries(all);
}

/** The second release kept the first one's tables too, and hid those that had found their part. */
export function tablesOfOld({ results, parts = {} }) {
  const hidden = Object.values(parts).flatMap(({ game, formerly }) =>
    formerly ? `${game}/${formerly.table}` : [],
  );
  return named(
    filterKeys(results, (key) => !hidden.includes(key)),
    parts,
  );
}

export const tablesShown = ({ tables, parts }) =>
  named(
    mapValues(tables, ({ entries }) => entries),
    parts,
  );

export const packsIn = ({ packs }) => packs.map(({ scope, name, lines }) => [scope, name, lines.join('\n')]);

export const scoresIn = (backup) => scoresOf({ ...NO_RECORDS, ...backup });
