import assert from 'node:assert/strict';
import fc from 'fast-check';
import { OutputParser } from '../../../src/waiting/output-parser';
import { TerminalReader } from '../../../src/waiting/terminal-reader';
import watchers from '../../fixtures/watchers.json';

const title = (text) => `\x1b]0;${text}\x07`;

function heardOf(output: string) {
  return new OutputParser('command')
    .read(output)
    .map(({ state, verdict, message }) => [state, verdict ?? message].filter(Boolean).join(' '));
}

describe('a terminal’s output', () => {
  for (const [what, output, heard] of [
    ['a run of bells', '\x07\x07a\x07', ['waiting']],
    ['OSC 9', '\x1b]9;Which port?\x07', ['waiting Which port?']],
    ['OSC 777', '\x1b]777;notify;Agent;Which port?\x1b\\', ['waiting Which port?']],
    ['OSC 99', '\x1b]99;i=1:p=body;Which port?\x1b\\', ['waiting Which port?']],
    [
      'progress, a query, a link and a plain title',
      `\x1b]9;4;1;50\x07\x1b]99;p=?;\x07\x1b]8;;file:///a\x07${title('~/project')}`,
      [],
    ],
    [
      'a cursor that moves in place of line breaks',
      '\x07a\x1b[2;1Hb\x1b[3;1Hc\x1b[4;1H',
      ['waiting', 'working'],
    ],
    ['a bell, and then more work', '\x07a\nb\nc\n', ['waiting', 'working']],
    [
      'the titles of Claude Code',
      ['✳ Claude Code', '⠂ Task', '◐ Task', '✳ Task'].map(title).join(''),
      ['idle', 'working', 'stopped'],
    ],
    [
      'the titles of Codex',
      ['app', '⠋ app', '[ ! ] Action Required', '⠙ app', 'app'].map(title).join(''),
      ['working', 'waiting', 'working', 'stopped'],
    ],
    [
      'the titles of Gemini CLI',
      ['◇ Ready', '✦ Working', '✋ Confirm', '⏲ Working', '◇ Ready'].map(title).join(''),
      ['idle', 'working', 'waiting', 'working', 'stopped'],
    ],
    [
      'a question, and then a spinner that stops',
      `${title('⠂')}\x1b]9;Allow?\x07${title('✳')}`,
      ['working', 'waiting Allow?'],
    ],
  ] as const) {
    it(`is heard rightly with ${what}`, () => assert.deepEqual(heardOf(output), heard));
  }

  it('reads the same wherever it is split', () => {
    const piece = fc.constantFrom(
      '\x1b',
      '\x07',
      '\\',
      ']',
      '[',
      '(',
      'P',
      '0;',
      '9;',
      '31m',
      '\r',
      '\n',
      '\x18',
      'é😀',
      'x'.repeat(600),
      title('✳'),
      watchers.tsc,
    );
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 40, size: 'max' }),
        fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }),
        (pieces, sizes) => {
          const text = pieces.join('');
          const reader = new TerminalReader();
          const found = [];
          for (let at = 0, turn = 0; at < text.length; turn++)
            found.push(...reader.read(text.slice(at, (at += sizes[turn % sizes.length]))));
          assert.deepEqual(found, new TerminalReader().read(text));
        },
      ),
      { seed: 14, numRuns: 300 },
    );
  });
});

describe('a console title on Windows', () => {
  it('is not taken for the agent stopping', () => {
    const parser = new OutputParser('agent');
    const titles = [
      '⠋ app',
      'C:\\WINDOWS\\system32\\cmd.exe ',
      'Administrator: Windows PowerShell',
      'npm test',
      'app',
    ];
    assert.deepEqual(
      titles.map((title) => parser.read(`\x1b]0;${title}\x07`)[0]?.state),
      ['working', undefined, undefined, undefined, 'stopped'],
    );
  });
});
