import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { englishManifest } from '../../../scripts/manifest';
import { ROOT } from '../../../scripts/project';

const read = (page: string) => fs.readFileSync(path.join(ROOT, page), 'utf8');
const { commands, configuration } = englishManifest().contributes;

/** A section's list items that name something of the extension's, without backticks. */
function itemsUnder(heading: string) {
  const [section] = read('docs/commands-and-settings.md').split(`\n## ${heading}\n`)[1].split('\n#');
  return [...section.matchAll(/^- (.*`breakArcade\..*)$/gm)].map(([, item]) => item.replaceAll('`', ''));
}

const markdownIn = (folder: string) =>
  fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);

const SHIPPED_PAGES = [...markdownIn('docs'), ...markdownIn('docs/games')];
const PAGES = ['README.md', ...SHIPPED_PAGES, ...markdownIn('docs/contributing')];

function linksIn(page: string) {
  return [...read(page).matchAll(/\]\(([^):]+)\)/g)].map(([, link]) => {
    const [file, anchor] = link.split('#');
    return { page, anchor, target: file ? path.posix.join(path.posix.dirname(page), file) : page };
  });
}

function anchorsIn(page: string) {
  return [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe('the manual', () => {
  it('lists the manifest’s commands', () => {
    assert.deepEqual(
      itemsUnder('Commands'),
      commands.map(({ title, command }) => `${title}: ${command}`),
    );
  });

  it('lists the manifest’s settings, with their defaults and values', () => {
    const valuesOf = ({ type, enum: values, minimum, maximum }) =>
      values ? ` (${values.join(', ')})` : type === 'integer' ? ` (${minimum}–${maximum})` : '';
    const settings = configuration.flatMap(({ properties }) => Object.entries(properties));
    assert.deepEqual(
      itemsUnder('Settings'),
      settings.map(([key, setting]) => `${key}: ${JSON.stringify(setting.default)}${valuesOf(setting)}`),
    );
  });

  it('starts with a command as the palette shows it', () => {
    const [, named] = /F1, then run "(.*)"/.exec(read('README.md'));
    assert.ok(
      commands.some(({ category, title }) => `${category}: ${title}` === named),
      named,
    );
  });

  it('links only to files and headings that exist', () => {
    const links = PAGES.flatMap(linksIn);
    assert.ok(links.some(({ anchor }) => anchor));
    const isBroken = ({ target, anchor }) =>
      !fs.existsSync(path.join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
    assert.deepEqual(links.filter(isBroken), []);
  });

  it('links from the pages that ship in the extension only to each other', () => {
    assert.deepEqual(
      SHIPPED_PAGES.flatMap(linksIn).filter(({ target }) => !SHIPPED_PAGES.includes(target)),
      [],
    );
  });
});
