import assert from 'node:assert/strict';
import { declaredAsUtf8 } from '../../../src/packs/declaration';
import { decodePack } from '../../../src/packs/encoding';
import { readPack } from '../../support/packs';
import { GARDEN, ORIGINAL } from './samples';

const declaring = (text, encoding) => text.replace(/encoding="[^"]*"/, `encoding="${encoding}"`);
const utf16 = (text) => Buffer.from(declaring(text, 'UTF-16'), 'utf16le');

const WINDOWS_1250 = { Š: 0x8a, š: 0x9a, Ž: 0x8e, ž: 0x9e, č: 0xe8, ć: 0xe6 };
const legacy = (text) =>
  Buffer.from(Array.from(text, (letter) => WINDOWS_1250[letter] ?? letter.charCodeAt(0)));

const WAYS_TO_SAVE = {
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'as UTF-16, little end first': (text) => utf16(`\uFEFF${text}`),
  'as UTF-16, big end first': (text) => utf16(`\uFEFF${text}`).swap16(),
  'as UTF-16 without a mark': utf16,
  'in a declared legacy encoding': (text) => legacy(declaring(text, 'windows-1250')),

  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'on one line': (text) => text.replace(/\s+/g, ' '),
  'with blank lines before the declaration': (text) => `\n \n${text}`,
  'without a declaration': (text) => text.replace(/<\?.*\?>/, ''),
  'with a document type': (text) => text.replace('?>', '?><!DOCTYPE pack SYSTEM "pack.dtd">'),
  'with comments': (text) => text.replaceAll('\n', ' <!-- <level> # -->\n'),
  'with CDATA': (text) => text.replace(/">([\s#.]+)</g, '"><![CDATA[$1]]><'),
  'with single quotes': (text) => text.replaceAll('"', "'"),
  'with attributes in another order': (text) =>
    text.replace(/(<\w+)( \S+="[^"]*")((?: \S+="[^"]*")+)/g, '$1$3$2'),
  'with a namespace and a schema location': (text) =>
    text.replace(
      /<\w+/,
      '$& xmlns="urn:pack" xmlns:s="http://www.w3.org/2001/XMLSchema-instance" s:schemaLocation="urn:pack arcade.xsd"',
    ),
  'with a namespace prefix': (text) =>
    text.replace(/<(\/?)(?=\w)/g, '<$1p:').replace(/<p:\w+/, '$& xmlns:p="urn:pack"'),
  'with spaces round values': (text) => text.replace(/="([^"]*)"/g, ' = " $1 "'),
  'with capitals in start tags and attribute names': (text) =>
    text.replace(/<\w+|[\w-]+=/g, (name) => name.toUpperCase()),
  'with capitals in keywords and references': (text) =>
    text.replace(
      /(direction|smjer|bonus|prepreke|shape|from|game|tipigre|color)="([^"]*)"/g,
      (_, name, value) => `${name}="${value.toUpperCase()}"`,
    ),
  'with yes and no': (text) => text.replaceAll('"true"', '"Yes"').replaceAll('"false"', '"no"'),
  'with 1 and 0': (text) => text.replaceAll('"true"', '"1"').replaceAll('"false"', '"0"'),
  'with decomposed accents': (text) => text.normalize('NFD'),
  'with character references': (text) => text.replace(/[Ššž]/g, (letter) => `&#${letter.charCodeAt(0)};`),
};

for (const [format, clean] of Object.entries({ 'a pack': GARDEN, "the original program's file": ORIGINAL })) {
  describe(`${format} reads the same`, () => {
    for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
      it(way, () => {
        const bytes = Buffer.from(save(clean));
        assert.notDeepEqual(bytes, Buffer.from(clean));
        const { pack, problems } = readPack(decodePack(bytes).text);
        assert.deepEqual(problems, []);
        assert.deepEqual(pack, readPack(clean).pack);
      });
    }
  });
}

describe('values as people type them', () => {
  it('takes #rgb, a decimal comma, a typeset minus and a time of day', () => {
    const typed = GARDEN.replace('#ff3366', '#F36')
      .replace('62.5', '62,5')
      .replace('-40', '−40')
      .replace('03-14', '03-14T09:30:00Z');
    assert.deepEqual(readPack(typed).pack, readPack(GARDEN).pack);
  });
});

describe('decoding', () => {
  it('reads the signs that windows-1252 adds to Latin-1', () => {
    const bytes = Buffer.concat([
      Buffer.from('<?xml version="1.0" encoding="windows-1252"?>'),
      Buffer.of(0x80),
    ]);
    assert.equal(decodePack(bytes).text.at(-1), '€');
  });

  it('does not guess an undeclared encoding, and points at the first bad byte', () => {
    const { line, column, message } = decodePack(legacy(GARDEN)).problem;
    assert.deepEqual([line, column], [9, 16]);
    assert.match(message, /isn’t valid UTF-8.*declare its encoding/);
  });

  it('asks for UTF-8 where the declared encoding is not known', () => {
    assert.match(decodePack(legacy(declaring(GARDEN, 'runic'))).problem.message, /Save the file as UTF-8/);
  });

  it('believes the declaration, as XML says', () => {
    assert.match(decodePack(Buffer.from(declaring(GARDEN, 'windows-1250'))).text, /Ĺ˝ofie/);
  });

  it('corrects the declaration of a text that is to be saved as UTF-8', () => {
    assert.equal(declaredAsUtf8(declaring(GARDEN, 'UTF-16')), GARDEN);
  });
});
