import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ratingOf } from '../../../../src/games/one-touch/difficulty';
import { MAX_EDGES, MAX_NODES } from '../../../../src/games/one-touch/figure';
import { figureOf } from '../../../../src/games/one-touch/pack/check';
import type { FigureDraft } from '../../../../src/games/one-touch/pack/draft';
import type { Selected } from '../../../../src/games/one-touch/pack/edit';
import { FIGURE_KIND } from '../../../../src/games/one-touch/pack/kinds';
import { type Verdict, verdictOf } from '../../../../src/games/one-touch/verdict';
import { NAME } from '../../../../src/packs/values';
import { setAttribute, type TextEdit } from '../../../../src/packs/xml/edits';
import { orList, t } from '../../../../src/primitives/words';
import type { PageProps } from '../../../kit/editing/editing';
import { PartHeader } from '../../../kit/editing/PartHeader';
import { Problems, problemsIn } from '../../../kit/editing/Problems';
import { TypedField } from '../../../kit/editing/TypedField';
import { Icon } from '../../../kit/Icon';
import { Inspector } from './Inspector';
import { Sketchpad } from './Sketchpad';
import './figure.css';

export function FigurePage({ source, part: figure }: PageProps<FigureDraft>): JSX.Element {
  const [wanted, select] = useState<Selected>();
  const selected = wanted && figure[`${wanted.kind}s`][wanted.index] && wanted;
  const isTooLarge = figure.nodes.length > MAX_NODES || figure.edges.length > MAX_EDGES;
  const verdict = isTooLarge ? undefined : verdictOf(figureOf(figure));
  const set = (attribute: string, value?: string): TextEdit[] =>
    setAttribute(source.text, figure.element, attribute, value);
  const isInVerdict = (message: string): boolean =>
    verdict?.drawable === false && message.includes(verdict.reason);
  return (
    <>
      <PartHeader source={source} kind={FIGURE_KIND} part={figure} rename={(name) => set('name', name)} />
      {verdict && (
        <div class="figure">
          <Sketchpad source={source} figure={figure} verdict={verdict} selected={selected} select={select} />
          <div class="figure-details">
            <p class="verdict" role="status">
              <span class={verdict.drawable ? 'passed' : 'warning'}>
                <Icon name={verdict.drawable ? 'pass' : 'warning'} />
              </span>
              {wordsFor(verdict, figure)}
            </p>
            {verdict.drawable && <Difficulty figure={figure} />}
            <Inspector source={source} figure={figure} selected={selected} select={select} />
            <TypedField
              label={t('Chapter')}
              hint={t('Groups puzzles in the level select')}
              placeholder={t('The pack’s name')}
              type={NAME}
              value={figure.chapter}
              commit={(chapter) => source.edit(set('chapter', chapter))}
              clear={() => source.edit(set('chapter'))}
            />
          </div>
        </div>
      )}
      <Problems
        reveal={source.reveal}
        problems={problemsIn(source, figure).filter(({ message }) => !isInVerdict(message))}
      />
    </>
  );
}

function Difficulty({ figure }: { readonly figure: FigureDraft }): JSX.Element {
  const rating = useMemo(() => ratingOf(figureOf(figure)), [figure]);
  return (
    <div class="entry">
      <span class="caption">{t('Difficulty')}</span>
      <strong>{rating}</strong>
      <span class="muted">
        {t(
          'Assumes the player starts at a node with an odd number of edges, never cuts off undrawn edges, and takes one-way edges first.',
        )}
      </span>
    </div>
  );
}

function wordsFor(verdict: Verdict, { nodes, edges }: FigureDraft): string {
  if (edges.length === 0)
    return t(
      'Nothing to draw yet. Click the grid to place a node, then click again to draw an edge from it.',
    );
  if (!verdict.drawable) return t('Can’t be drawn in one stroke: {reason}.', { reason: verdict.reason });
  const names = verdict.starts.map((node) => nodes[node]?.name ?? '');
  return names.length > 2
    ? t('Can be drawn in one stroke, starting at any circled node.')
    : t('Can be drawn in one stroke, starting at {node}.', { node: orList(names) });
}
