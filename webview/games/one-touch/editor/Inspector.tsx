import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { FigureDraft } from '../../../../src/games/one-touch/pack/draft';
import {
  deleteNode,
  reverseEdge,
  type Selected,
  setOneWay,
  setTwice,
} from '../../../../src/games/one-touch/pack/edit';
import { removeElements } from '../../../../src/packs/xml/edits';
import { t } from '../../../../src/primitives/words';
import { announce } from '../../../kit/announcer';
import { Action, Switch } from '../../../kit/editing/Buttons';
import type { Editing } from '../../../kit/editing/editing';
import { focusNext } from '../../../kit/focus';

export interface FigureProps {
  readonly source: Editing;
  readonly figure: FigureDraft;
  readonly selected: Selected | undefined;
  readonly select: (selected: Selected | undefined) => void;
}

export function deleteSelected({ source, figure, selected, select }: FigureProps): void {
  const node = selected?.kind === 'node' && figure.nodes[selected.index];
  const edge = selected?.kind === 'edge' && figure.edges[selected.index];
  if (node) source.edit(deleteNode(source, figure, node));
  if (edge) source.edit(removeElements(source.text, [edge.element]));
  if (selected) announce(selected.kind === 'node' ? t('Node deleted') : t('Edge deleted'));
  select(undefined);
}

/** Lists every node and edge, so that each can be reached by keyboard, and changes the selected one. */
export function Inspector(props: FigureProps): JSX.Element {
  const { source, figure, selected, select } = props;
  const id = useId();
  const options = [
    { label: t('Nothing'), held: undefined },
    ...figure.edges.map(({ from, to }, index) => ({
      label: t('Edge from {from} to {to}', { from, to }),
      held: { kind: 'edge', index } as const,
    })),
    ...figure.nodes.map(({ name }, index) => ({
      label: t('Node {name}', { name }),
      held: { kind: 'node', index } as const,
    })),
  ];
  const chosen = options.findIndex(
    (option) => option.held?.kind === selected?.kind && option.held?.index === selected?.index,
  );
  const edge = selected?.kind === 'edge' && figure.edges[selected.index];

  function remove(): void {
    deleteSelected(props);
    focusNext('.sketchpad');
  }

  return (
    <div class="entry inspector">
      <label for={id}>{t('Selected')}</label>
      <div class="actions">
        <select
          id={id}
          value={chosen}
          onChange={({ currentTarget }) => select(options[currentTarget.selectedIndex]?.held)}
        >
          {options.map(({ label }, index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
        <Action
          icon="trash"
          label={
            selected
              ? { node: t('Delete node'), edge: t('Delete edge') }[selected.kind]
              : t('Delete selection')
          }
          disabledReason={!selected && t('Select a node or an edge')}
          run={remove}
        />
      </div>
      {edge ? (
        <div class="inspector-edge">
          <Switch
            label={t('Drawn twice')}
            on={edge.times === 2}
            change={(on) => source.edit(setTwice(source, edge, on))}
          />
          <Switch
            label={t('One-way')}
            on={edge.oneWay}
            change={(on) => source.edit(setOneWay(source, edge, on))}
          />
          {edge.oneWay && (
            <Action look="plain" label={t('Reverse')} run={() => source.edit(reverseEdge(source, edge))} />
          )}
        </div>
      ) : (
        <span class="muted">{t('Select an edge to mark it as one-way or drawn twice.')}</span>
      )}
    </div>
  );
}
