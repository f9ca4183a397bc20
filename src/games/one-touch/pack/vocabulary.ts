import type { ElementRule, Explanations, Reference } from '../../../packs/element-rule';
import { BOOLEAN, NAME, NUMBER, ONE_OR_TWO, orBlank } from '../../../packs/values';
import { t } from '../../../primitives/words';

export const VOCABULARY = {
  figure: {
    attributes: { name: NAME, chapter: orBlank(NAME) },
    required: ['name'],
    children: ['node', 'edge'],
  },
  node: { attributes: { id: NAME, x: NUMBER, y: NUMBER }, required: ['id', 'x', 'y'] },
  edge: {
    attributes: { from: NAME, to: NAME, 'one-way': BOOLEAN, times: ONE_OR_TWO },
    required: ['from', 'to'],
  },
} satisfies Record<string, ElementRule>;

const NODE_ID: Reference = { element: 'node', attribute: 'id', within: 'figure' };

export const EXPLANATIONS: Explanations<typeof VOCABULARY> = {
  figure: {
    about: t('A One Touch puzzle: nodes connected by edges that must all be drawn in one stroke.'),
    snippet: `<figure name="\${1:${t('New Puzzle')}}">\n\t<node id="a" x="0" y="0"/>\n\t<node id="b" x="100" y="0"/>\n\t<edge from="a" to="b"/>$0\n</figure>`,
    attributes: {
      name: t('The puzzle’s name in the level select.'),
      chapter: t('Groups puzzles in the level select. Defaults to the pack’s name.'),
    },
    references: { chapter: { element: 'figure', attribute: 'chapter' } },
  },
  node: {
    about: t('A point in the puzzle. Any scale works, since the puzzle is scaled to fit.'),
    snippet: '<node id="$1" x="${2:0}" y="${3:0}"/>',
    attributes: {
      id: t('The id that edges use to refer to this node.'),
      x: t('The horizontal position, increasing to the right.'),
      y: t('The vertical position, increasing downward.'),
    },
  },
  edge: {
    about: t('A line between two nodes.'),
    snippet: '<edge from="$1" to="$2"/>',
    attributes: {
      from: t('The id of the node at one end.'),
      to: t('The id of the node at the other end.'),
      'one-way': t('Whether the edge can only be drawn from "from" to "to". Defaults to false.'),
      times: t('How many times the edge must be drawn. Defaults to 1.'),
    },
    references: { from: NODE_ID, to: NODE_ID },
  },
};
