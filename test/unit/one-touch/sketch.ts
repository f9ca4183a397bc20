import type { Figure } from '../../../src/games/one-touch/figure';

/**
 * A figure from its edges: "a-b" is plain, "a>b" one-way, "a=b" drawn twice and "a»b" both.
 * The nodes, in the order of the alphabet, stand clockwise round a circle from the top.
 */
export function sketch(text: string): Figure {
  const words = text.split(/\s+/).filter(Boolean);
  const ids = [...new Set(words.flatMap((word) => [word[0], word[2]]))].sort();
  return {
    name: 'Sketch',
    nodes: ids.map((id, index) => {
      const angle = (2 * Math.PI * index) / ids.length;
      return { id, x: 50 * Math.sin(angle), y: -50 * Math.cos(angle) };
    }),
    edges: words.map(([from, kind, to]) => ({
      from: ids.indexOf(from),
      to: ids.indexOf(to),
      oneWay: '>»'.includes(kind),
      times: '=»'.includes(kind) ? 2 : 1,
    })),
  };
}
