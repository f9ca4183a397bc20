import assert from 'node:assert/strict';
import { ANY_BACKUP_FILE as BACKUP_FILE } from '../../../src/migrations/formats';
import { readJsonFile, refusalOfSize } from '../../../src/sharing/json-file';
import backup from '../../fixtures/stored/backup-1.json';

const TEXT = JSON.stringify(backup, null, 2);
const read = (text: string, encoding: BufferEncoding = 'utf8') =>
  readJsonFile(BACKUP_FILE, Buffer.from(text, encoding));

describe('a backup file', () => {
  it('reads the same with a byte-order mark, Windows line ends or as UTF-16', () => {
    assert.equal(read(TEXT).value.packs.length, backup.packs.length);
    for (const variant of [
      read(`\uFEFF${TEXT}`),
      read(TEXT.replaceAll('\n', '\r\n')),
      read(`\uFEFF${TEXT}`, 'utf16le'),
    ])
      assert.deepEqual(variant, read(TEXT));
  });

  const start = '{\n  "format": "break-arcade-backup",\n';
  for (const [what, text, refusal] of [
    ['other JSON with a high version', '{ "version": 3 }', '{file} isn’t a backup from Break Arcade.'],
    ['an empty file', '', '{file} is empty. It may still be syncing.'],
    [
      'a trailing comma',
      `${start}}`,
      '{file} is corrupted. Line 3, column 1: trailing comma before this closing bracket.',
    ],
    [
      'a fence from a chat',
      `\`\`\`json\n${start}}\n\`\`\``,
      '{file} is corrupted. Line 1, column 1: invalid JSON.',
    ],
    ['a cut', `${start}  "vers`, '{file} is corrupted. Line 3, column 3: unexpected end of file.'],
    ['endless nesting', `${start}"a": ${'['.repeat(200_000)}`, '{file} is corrupted. It isn’t valid JSON.'],
    [
      'a newer version',
      `${start}"version": 5 }`,
      '{file} was saved by a newer version. Update Break Arcade to read it.',
    ],
    [
      'a wrong field',
      JSON.stringify({ ...backup, player: 7 }),
      '{file} is corrupted: "player" is missing or isn’t valid for a backup.',
    ],
  ]) {
    it(`is refused in plain words for ${what}`, () => assert.deepEqual(read(text), { refusal }));
  }

  it('is refused by its size alone', () => {
    assert.deepEqual(
      [64, 114].map((megabytes) => refusalOfSize(BACKUP_FILE, megabytes * 1024 * 1024)),
      [undefined, '{file} exceeds the 64 MB limit for a backup.'],
    );
  });
});
