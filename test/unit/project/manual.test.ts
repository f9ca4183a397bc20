import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { englishManifest } from '../../../scripts/manifest';
import { ROOT } from '../../../scripts/project';

const read = (page: string) => fs.readFileSync(path.join(ROOT, page), 'utf8');
const { commands, configuration } = englishManifest().contributes;

/** The rows of a section's table that name something of the extension's, as cells without back-ticks. */
function rowsUnder(heading: string) {
  const [section] = read('docs/commands-and-settings.md').split(`\n## ${heading}\n`)[1].split('\n## ');
  const rows = section.split('\n').filter((line) => /^\|.*`breakArcade\./.test(line));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

describe('the manual', () => {
  it('lists the manifest’s commands', () => {
    assert.deepEqual(
      rowsUnder('Commands').map((cells) => cells.slice(0, 2)),
      commands.map(({ title, command }) => [title, command]),
    );
  });

  it('lists the manifest’s settings, with their defaults and values', () => {
    const valuesOf = ({ type, enum: values, minimum, maximum }) =>
      values?.join(', ') ??
      {
        integer: `${minimum}–${maximum}`,
        boolean: 'on or off',
        string: 'text',
        array: 'a list',
        object: 'see [Keys](#keys)',
      }[type];
    const settings = configuration.flatMap(({ properties }) => Object.entries(properties));
    assert.deepEqual(
      rowsUnder('Settings').map((cells) => cells.slice(0, 3)),
      settings.map(([key, setting]) => [key, JSON.stringify(setting.default), valuesOf(setting)]),
    );
  });

  it('starts with a command as the palette shows it', () => {
    const [, named] = /F1 and "(.*)"/.exec(read('README.md'));
    assert.ok(
      commands.some(({ category, title }) => `${category}: ${title}` === named),
      named,
    );
  });

  it('links only to files that exist', () => {
    const docs = fs.readdirSync(path.join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
    const pages = ['README.md', ...docs.filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
    const targets = pages.flatMap((page) =>
      [...read(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, target]) =>
        path.join(path.dirname(page), target),
      ),
    );
    assert.ok(targets.length > 0);
    assert.deepEqual(
      targets.filter((target) => !fs.existsSync(path.join(ROOT, target))),
      [],
    );
  });
});
