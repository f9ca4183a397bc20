// The editor takes its language from a language pack. The one made here is empty, so the editor's own words stay English.

import fs from 'node:fs';
import path from 'node:path';
import { mapValues } from '../../src/primitives/lists';
import { builtTexts } from '../../src/primitives/short-keys';
import { EXTENSION_ID, writeFiles } from '../project';
import { type Bundle, fileOf, readBundle, STEMS } from '../words/bundles';

/** It goes by the tag of Greek, so that dates and lists have no Latin letters either. */
export const PSEUDO = 'el';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áƀçďéƒĝĥíĵķĺḿñóƥɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓƤɊŔŠŤÚṼŴẊÝŽ';

/** Each word is a third longer, and has no plain letter. */
function pseudo(english: string): string {
  return english.replace(/\{\w+\}|\(command:[^)]*\)|Break Arcade|([a-z]+)/gi, (kept, word?: string) =>
    word
      ? (word + 'e'.repeat(Math.round(word.length / 3))).replace(/./g, (letter) =>
          MARKED.charAt(PLAIN.indexOf(letter)),
        )
      : kept,
  );
}

export function bundleIn(language: string, stem: string = STEMS.code): Bundle {
  return language === PSEUDO
    ? mapValues(readBundle(fileOf(stem)), pseudo)
    : readBundle(fileOf(stem, language));
}

export function addPseudoLanguage(extensions: string): void {
  for (const installed of fs.readdirSync(extensions).filter((name) => name.startsWith(EXTENSION_ID)))
    writeFiles(path.join(extensions, installed), {
      [fileOf(STEMS.manifest, PSEUDO)]: JSON.stringify(bundleIn(PSEUDO, STEMS.manifest)),
      [`dist/${fileOf(STEMS.code, PSEUDO)}`]: JSON.stringify({
        texts: builtTexts(readBundle(fileOf(STEMS.code)), bundleIn(PSEUDO)),
      }),
    });
}

export function setLanguageOf(home: string, locale: string): void {
  const extensions = [{ extensionIdentifier: { id: 'test.language-pack' }, version: '1.0.0' }];
  const translations = { vscode: path.join(home, 'no-words.json') };
  writeFiles(home, {
    'no-words.json': JSON.stringify({ contents: {} }),
    'languagepacks.json': JSON.stringify({
      [locale]: { hash: locale, label: locale, extensions, translations },
    }),
    'User/argv.json': JSON.stringify({ locale }),
  });
}
