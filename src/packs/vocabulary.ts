import { t } from '../primitives/words';
import type { ElementRule, Explanation } from './element-rule';
import { inFileOrder, type PartKind } from './part-kind';
import { DATE, INTEGER, NAME, NUMBER, orBlank, type ValueType, wholeNumber } from './values';

export const FORMAT_VERSION = 1;

const VERSION: ValueType<number> = {
  expected: () => String(FORMAT_VERSION),
  choices: [String(FORMAT_VERSION)],
  parse: (text) => (NUMBER.parse(text) === FORMAT_VERSION ? FORMAT_VERSION : undefined),
};

export const RESULT = {
  attributes: {
    game: NAME,
    player: orBlank(NAME),
    level: orBlank(wholeNumber({ min: 0, max: 9999 })),
    score: INTEGER,
    date: orBlank(DATE),
  },
  required: ['game', 'score'],
} satisfies ElementRule;

const RESULT_HELP: Explanation = {
  about: t('A best result. Export Pack writes these, and Import Pack merges them into the leaderboards.'),
  snippet: '<result game="$1" player="$2" score="${3:0}"/>',
  attributes: {
    game: t('The name of the game that was played.'),
    player: t('The player’s name.'),
    level: t('The level reached.'),
    score: t('The score. Can be negative.'),
    date: t('The date the game was played.'),
  },
};

const ROOT_HELP: Explanation = {
  about: t('A pack of levels for Break Arcade games.'),
  snippet: '<arcade version="1">\n\t$0\n</arcade>',
  attributes: { version: t('The format version.') },
};

export function rootRule(kinds: readonly PartKind[]): ElementRule {
  return {
    attributes: { version: VERSION },
    children: [...inFileOrder(kinds).map(({ element }) => element), 'result'],
  };
}

export interface KnownElement extends ElementRule {
  readonly name: string;
  readonly help: Explanation;
}

/** Every element of a pack, by name. media/arcade.xsd says the same to other tools. */
export function vocabularyOf(kinds: readonly PartKind[]): Map<string, KnownElement> {
  const ofParts: KnownElement[] = [];
  for (const { vocabulary, explanations } of kinds) {
    for (const [name, rule] of Object.entries(vocabulary)) {
      const help = explanations[name];
      if (help) ofParts.push({ ...rule, name, help });
    }
  }
  const scored = kinds.find(({ play }) => play?.hasResults);
  const references = scored && { game: { element: scored.element, attribute: 'name' } };
  const elements: KnownElement[] = [
    { ...rootRule(kinds), name: 'arcade', help: ROOT_HELP },
    ...ofParts,
    { ...RESULT, name: 'result', help: { ...RESULT_HELP, references } },
  ];
  return new Map(elements.map((element) => [element.name, element]));
}
