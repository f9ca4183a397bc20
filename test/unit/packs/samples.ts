import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPack } from '../../support/packs';

const fixture = (name) => readFileSync(join(__dirname, '../../fixtures/packs', name), 'utf8');

export const GARDEN = fixture('garden.arcade.xml');
export const ORIGINAL = fixture('original.xml');

/** A pack whose body starts on line 2. */
export const packOf = (body) => `<arcade version="1">\n${body}\n</arcade>`;

/** Each problem as "line:column severity: message". */
export const problemsIn = (text) =>
  readPack(text).problems.map(
    ({ line, column, severity, message }) => `${line}:${column} ${severity}: ${message}`,
  );

export const namesIn = (parts) => parts.map(({ name }) => name);
