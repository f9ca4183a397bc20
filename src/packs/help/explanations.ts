import type { VOCABULARY } from '../vocabulary';

type Vocabulary = typeof VOCABULARY;
export type ElementName = keyof Vocabulary;

export interface Explanation<Attribute extends PropertyKey = string> {
  readonly about: string;
  /** What completion types, in the editor's snippet syntax. */
  readonly snippet: string;
  readonly attributes: Readonly<Record<Attribute, string>>;
}

export const EXPLANATIONS: {
  readonly [Name in ElementName]: Explanation<keyof Vocabulary[Name]['attributes']>;
} = {
  arcade: {
    about: 'A pack of shapes and games for Custom Tetris, and figures for One Touch.',
    snippet: '<arcade version="1">\n\t$0\n</arcade>',
    attributes: { version: 'The version of the format.' },
  },
  shape: {
    about:
      'A shape for the levels of this pack: up to 6 rows of up to 6 signs, # for a cell and . for a gap.',
    snippet: '<shape name="${1:Plus}">\n\t${2:.#.\n\t###\n\t.#.}\n</shape>',
    attributes: {
      name: 'What the levels call the shape.',
      color: "The shape's colour. Without one, it gets a colour of the palette.",
    },
  },
  tetris: {
    about: 'A game of Custom Tetris: a board, and levels that are played in order.',
    snippet:
      '<tetris name="${1:My Game}" rows="${2:20}" columns="${3:10}">\n\t<level speed="${4:1}" lines="${5:10}"/>\n</tetris>',
    attributes: {
      name: 'The name of the game in the menu and the score tables.',
      rows: 'The height of the board on screen; 20 if left out.',
      columns: 'The width of the board on screen; 10 if left out.',
    },
  },
  level: {
    about: 'One level of the game. Without <piece> elements, it gets the standard seven shapes.',
    snippet: '<level speed="${1:1}" lines="${2:10}"/>',
    attributes: {
      speed: 'How many cells a piece falls in a second; 1 if left out.',
      lines: 'How many lines finish the level. Without a goal, it lasts until the player tops out.',
      direction: 'Which way the pieces fall; down if left out.',
      obstacles: 'How many moving obstacles are in the way; none if left out.',
      pieces: 'How many pieces fall at once; one if left out.',
      bonus: 'Whether pieces carry bonus squares, which earn lifts; false if left out.',
    },
  },
  piece: {
    about: 'A shape that falls in this level.',
    snippet: '<piece shape="$1"/>',
    attributes: { shape: 'A shape of this pack, or else one of I, O, T, S, Z, J and L.' },
  },
  figure: {
    about: 'A One Touch puzzle: nodes, joined by edges that must all be drawn in one stroke.',
    snippet:
      '<figure name="${1:My Figure}">\n\t<node id="a" x="0" y="0"/>\n\t<node id="b" x="100" y="0"/>\n\t<edge from="a" to="b"/>$0\n</figure>',
    attributes: {
      name: 'The name of the figure in the level select.',
      chapter: "Groups figures in the level select; the pack's name if left out.",
    },
  },
  node: {
    about: 'A point of the figure. Any scale will do, as the figure is scaled to fit.',
    snippet: '<node id="$1" x="${2:0}" y="${3:0}"/>',
    attributes: { id: 'What the edges call the node.', x: 'How far to the right.', y: 'How far down.' },
  },
  edge: {
    about: 'A line between two nodes of the figure.',
    snippet: '<edge from="$1" to="$2"/>',
    attributes: {
      from: 'The id of the node at one end.',
      to: 'The id of the node at the other end.',
      'one-way': 'Whether it may be drawn only from "from" to "to"; false if left out.',
      times: 'How often it must be drawn; once if left out.',
    },
  },
  result: {
    about: 'A best result. Export Pack writes these, and Import Pack merges them into the score tables.',
    snippet: '<result game="$1" player="$2" score="${3:0}"/>',
    attributes: {
      game: 'The name of the game that was played.',
      player: 'Who played.',
      level: 'The level reached.',
      score: 'The score, which may be negative.',
      date: 'The day of the game.',
    },
  },
};
