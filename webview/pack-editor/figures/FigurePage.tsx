import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { verdictOf, type Verdict } from '../../../src/games/one-touch/verdict';
import { figureOf } from '../../../src/packs/check/figures';
import type { FigureDraft } from '../../../src/packs/draft';
import type { Held } from '../../../src/packs/edit/pen';
import type { Source } from '../../../src/packs/edit/source';
import { MAX_EDGES, MAX_NODES } from '../../../src/packs/limits';
import { NAME } from '../../../src/packs/values';
import { setAttribute, type TextEdit } from '../../../src/packs/xml/edits';
import { Icon } from '../../kit/Icon';
import { edit, post } from '../document';
import { PartHeader } from '../parts/PartHeader';
import { Problems, problemsIn } from '../parts/Problems';
import { TypedField } from '../parts/TypedField';
import './figure.css';
import { Inspector } from './Inspector';
import { Sketchpad } from './Sketchpad';

interface Props {
  readonly source: Source;
  readonly figure: FigureDraft;
}

export function FigurePage({ source, figure }: Props): JSX.Element {
  const [wanted, hold] = useState<Held>();
  const held = wanted && figure[`${wanted.kind}s`][wanted.index] && wanted;
  const isTooLarge = figure.nodes.length > MAX_NODES || figure.edges.length > MAX_EDGES;
  const verdict = isTooLarge ? undefined : verdictOf(figureOf(figure));
  const set = (attribute: string, value?: string): TextEdit[] =>
    setAttribute(source.text, figure.element, attribute, value);
  const isInVerdict = (message: string): boolean =>
    verdict?.drawable === false && message.includes(verdict.reason);
  return (
    <>
      <PartHeader
        source={source}
        kind="figures"
        part={figure}
        rename={(name) => set('name', name)}
        tryIt={() => post({ type: 'tryFigure', name: figure.name })}
      />
      {verdict && (
        <div class="figure">
          <Sketchpad source={source} figure={figure} verdict={verdict} held={held} hold={hold} />
          <div class="figure-details">
            <p class="verdict" role="status">
              <span class={verdict.drawable ? 'passed' : 'warning'}>
                <Icon name={verdict.drawable ? 'pass' : 'warning'} />
              </span>
              {wordsFor(verdict, figure)}
            </p>
            <Inspector source={source} figure={figure} held={held} hold={hold} />
            <TypedField
              label="Chapter"
              hint="Groups figures in the level select"
              placeholder="The pack's name"
              type={NAME}
              value={figure.chapter}
              commit={(chapter) => edit(set('chapter', chapter))}
              clear={() => edit(set('chapter'))}
            />
          </div>
        </div>
      )}
      <Problems problems={problemsIn(figure).filter(({ message }) => !isInVerdict(message))} />
    </>
  );
}

function wordsFor(verdict: Verdict, { nodes, edges }: FigureDraft): string {
  if (edges.length === 0)
    return 'Nothing to draw yet. Click the grid to place a node, and again to draw on from it.';
  if (!verdict.drawable) return `It cannot be drawn in one stroke: ${verdict.reason}.`;
  const names = verdict.starts.map((node) => nodes[node]?.name);
  return `It can be drawn in one stroke, starting at ${names.length > 2 ? 'any ringed node' : names.join(' or ')}.`;
}
