import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { bundleIn } from '../../../scripts/editor/languages';
import { ROOT } from '../../../scripts/project';
import { differences, languages } from '../../../scripts/words/bundles';
import { untranslatedIn, untranslatedInManifest } from '../../../scripts/words/bypasses';
import { GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { guesser } from '../../../src/packs/report';
import {
  truncatedList,
  formatInteger,
  translatePackName,
  translatePackText,
  plural,
  sentences,
  setLanguage,
  t,
} from '../../../src/primitives/words';
import { modeSetups } from '../../../src/sharing/codes';
import { challengeMessage } from '../../../src/sharing/lines';
import { readShared } from '../../../src/sharing/pasted-text';
import { senderCalled } from '../../support/sharing';
import { BUILT_IN } from '../../support/packs';

const speak = (tag: string) => setLanguage({ tag, bundle: bundleIn(tag) });

describe('the check of translations', () => {
  it('finds what is missing, unused, or has other holes', () => {
    const english = { a: 'Play {title}', b: 'Menu', c: '**You** won', d: '{a} of {b}' };
    assert.deepEqual(differences(english, { a: 'Jugar a {titulo}', c: 'Ganas', d: '{b}: {a}', e: 'Más' }), [
      'needs just the marks “{title}”: a',
      'missing: b',
      'needs just the marks “** **”: c',
      'unused: e',
    ]);
  });

  it('finds text that bypasses translation, in code and in the manifest', () => {
    const code = [
      'const bad = [<b title="turn">hold</b>, "Keys", `${game}: Levels`, `${count} rows dug`];',
      'const good = [t("Game over"), verbatim("Vitest"), "KeyA", <b class="a wide box">{score}</b>];',
    ].join('\n');
    const file = ts.createSourceFile('a.tsx', code, ts.ScriptTarget.Latest, true);
    const found = untranslatedIn({ files: [file], checker: { getContextualType: () => undefined } });
    assert.deepEqual(found.map((node) => node.getText()).sort(), [
      '"Keys"',
      '"turn"',
      '`${count} rows dug`',
      '`${game}: Levels`',
      'hold',
    ]);
    assert.deepEqual(
      untranslatedInManifest({ commands: [{ command: 'a', title: 'Play' }, { title: '%play%' }] }),
      ['Play'],
    );
  });
});

describe('a language', () => {
  afterEach(() => setLanguage(undefined));

  it('has its own plurals, numbers and lists, and leaves a player’s own names alone', () => {
    speak('es');
    assert.deepEqual(
      [1, 2].map((count) => plural(count, '{count} level', '{count} levels')),
      ['1 nivel', '2 niveles'],
    );
    assert.deepEqual(
      [formatInteger(12400), truncatedList([...'abc']), truncatedList([...'abcde'])],
      ['12.400', 'a, b y c', 'a, b, c y 2 más'],
    );
    assert.deepEqual([translatePackText('Compass'), translatePackText('Play')], ['Brújula', 'Play']);
  });

  it('shows a built-in puzzle’s British name in American English, or translated', () => {
    const builtIn = { name: 'Football', chapter: 'Masterworks' };
    speak('es');
    assert.equal(translatePackName(builtIn), 'Balón');
    setLanguage(undefined);
    assert.equal(translatePackName(builtIn), 'Soccer Ball');
  });

  it('leaves the name of a player’s own puzzle as it is', () => {
    const own = [{ name: 'Football' }, { name: 'Neighbours', chapter: 'Mine' }, { name: 'constructor' }];
    assert.deepEqual(own.map(translatePackName), ['Football', 'Neighbours', 'constructor']);
  });

  it('joins sentences and quotes names as it writes them', () => {
    const said = () => sentences(t('Nothing was added.'), false, guesser(['Plus'])('Pluss'), undefined);
    assert.equal(said(), 'Nothing was added. Did you mean "Plus"?');
    speak('ja');
    assert.match(said(), /^[^ ]+。[^ ]*「Plus」/);
  });

  for (const tag of languages()) {
    it(`${tag} has an example pack with names of its own, and no problem`, () => {
      // Tables of words are filled as their modules load, so this takes a process of its own.
      const script = `
        const bundle = require('./l10n/bundle.l10n.${tag}.json');
        require('./src/primitives/words').setLanguage({ tag: '${tag}', bundle });
        const { PART_KINDS } = require('./src/games/catalog-parts');
        const text = require('./src/packs/part-kind').examplePack(PART_KINDS);
        console.log(JSON.stringify(require('./src/packs/read').readPack(text, PART_KINDS).problems), text);`;
      const printed = execFileSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], {
        cwd: ROOT,
        encoding: 'utf8',
      });
      assert.match(printed, /^\[\] /);
      assert.doesNotMatch(printed, /Corner|My Game|Kite/);
    });

    it(`${tag} shares lines that say the same as English ones`, () => {
      const outcomes = [
        { won: true, result: { ticks: 5000, score: 12400 } },
        { won: false },
        { won: true },
        { won: true, helped: true },
      ];
      const lines = () =>
        GAME_IDS.flatMap((id) => {
          const { descriptor } = gameCalled(id);
          const [{ setup }] = modeSetups(descriptor, BUILT_IN);
          return outcomes.map((outcome) =>
            challengeMessage(
              descriptor,
              { plan: { setup }, seed: 77, outcome },
              BUILT_IN,
              senderCalled('山田 Zoë'),
            ),
          );
        });
      const english = lines();
      speak(tag);
      const translated = lines();
      setLanguage(undefined);
      assert.notDeepEqual(translated, english);
      assert.deepEqual(
        translated.map((line) => readShared(line, GAME_IDS)),
        english.map((line) => readShared(line, GAME_IDS)),
      );
    });
  }
});
