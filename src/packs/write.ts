import type { CustomGame, Level, Shape } from '../games/blocks/definition';
import type { Edge, Figure } from '../games/one-touch/figure';
import { itemAt } from '../primitives/lists';
import { FORMAT_VERSION } from './limits';
import { DEFAULT_LEVEL, type Pack, type PackResult } from './pack';
import { printElement, type NewElement } from './xml/print';

/** The canonical text: shapes, games, figures and results, in that order, with most defaults left out. */
export function writePack({ shapes, games, figures, results }: Pack): string {
  const parts = [...shapes.map(shapeElement), ...games.map(gameElement), ...figures.map(figureElement)];
  const paragraphs = [...parts.map((part) => [part]), results.map(resultElement)].filter(
    ({ length }) => length > 0,
  );
  const children = paragraphs.flatMap((paragraph, index) => (index === 0 ? paragraph : ['', ...paragraph]));
  const root = printElement({ name: 'arcade', attributes: { version: FORMAT_VERSION }, children });
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}

function unless<Value>(value: Value, usual: Value): Value | undefined {
  return value === usual ? undefined : value;
}

export function shapeElement({ name, color, rows }: Shape): NewElement {
  return { name: 'shape', attributes: { name, color }, children: rows };
}

export function gameElement({ name, rows, columns, levels }: CustomGame): NewElement {
  return { name: 'tetris', attributes: { name, rows, columns }, children: levels.map(levelElement) };
}

export function levelElement(level: Level): NewElement {
  const attributes = {
    speed: level.speed,
    lines: level.lines,
    direction: unless(level.direction, DEFAULT_LEVEL.direction),
    obstacles: unless(level.obstacles, DEFAULT_LEVEL.obstacles),
    pieces: unless(level.pieces, DEFAULT_LEVEL.pieces),
    bonus: unless(level.bonus, DEFAULT_LEVEL.bonus),
  };
  return { name: 'level', attributes, children: level.shapes.map(pieceElement) };
}

export function pieceElement(shape: string): NewElement {
  return { name: 'piece', attributes: { shape } };
}

function figureElement({ name, chapter, nodes, edges }: Figure): NewElement {
  const children = [
    ...nodes.map(({ id, x, y }) => ({ name: 'node', attributes: { id, x, y } })),
    ...edges.map((edge) => edgeElement(itemAt(nodes, edge.from).id, itemAt(nodes, edge.to).id, edge)),
  ];
  return { name: 'figure', attributes: { name, chapter }, children };
}

function edgeElement(from: string, to: string, { oneWay, times }: Edge): NewElement {
  return {
    name: 'edge',
    attributes: { from, to, 'one-way': unless(oneWay, false), times: unless(times, 1) },
  };
}

export function resultElement({ game, player, level, score, date }: PackResult): NewElement {
  return { name: 'result', attributes: { game, player: unless(player, ''), level, score, date } };
}
