import { invaders } from '../../src/games/invaders/game';
import { range } from '../../src/primitives/lists';
import { resumeAt } from '../editor/staging';
import type { Workbench } from '../editor/workbench';
import { atMost, type Measurement } from './measurements';
import { moveAndFire } from './playing';

const MEGABYTE = 1024 * 1024;
const OPENINGS = 50;

/** The webview shares its heap with the workbench round it. */
export async function pageHeap({ page }: Workbench): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize / MEGABYTE;
}

export async function hostMegabytes(window: Workbench): Promise<number> {
  const bytes = await window.host(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('node:vm').runInNewContext('gc(); gc()');
    return process.memoryUsage().heapUsed;
  });
  return bytes / MEGABYTE;
}

interface HeapSnapshot {
  readonly snapshot: { meta: { node_fields: string[]; edge_types: [string[]] } };
  readonly strings: string[];
  readonly nodes: number[];
  readonly edges: number[];
}

/** A listener left on a webview or a host event would keep that webview's `Surface` alive. */
function surfacesAlive(window: Workbench): Promise<number> {
  return window.host(async () => {
    const v8 = process.getBuiltinModule('node:v8');
    let text = '';
    for await (const chunk of v8.getHeapSnapshot()) text += String(chunk);
    const { snapshot, strings, nodes, edges } = JSON.parse(text) as HeapSnapshot;
    const { node_fields: fields, edge_types: edgeTypes } = snapshot.meta;
    let surfaces = 0;
    for (let node = 0, edge = 0; node < nodes.length; node += fields.length) {
      const properties: string[] = [];
      for (const end = edge + 3 * (nodes[node + fields.indexOf('edge_count')] ?? 0); edge < end; edge += 3) {
        if (edgeTypes[0][edges[edge] ?? 0] === 'property')
          properties.push(strings[edges[edge + 1] ?? 0] ?? '');
      }
      // Minifying renames the class, but not its fields.
      if (['place', 'frame', 'owner'].every((field) => properties.includes(field))) surfaces++;
    }
    return surfaces;
  });
}

export async function measureLongPlay(window: Workbench): Promise<Measurement[]> {
  const frame = await resumeAt(window, {
    game: 'invaders',
    state: invaders.start({ mode: 'endless' }, 1),
    setup: { mode: 'endless' },
  });
  const play = async (minutes: number): Promise<void> => {
    for (const end = Date.now() + minutes * 60_000; Date.now() < end;) {
      await moveAndFire(window, 4);
      if (await frame.locator('[data-phase="over"]').count())
        await frame.getByRole('button', { name: 'Play Again' }).click();
    }
  };
  await play(1);
  const before = await pageHeap(window);
  await play(10);
  return [atMost('Heap growth in ten minutes of Bug Invaders', (await pageHeap(window)) - before, 1, 'MB')];
}

export async function measureReopening(window: Workbench): Promise<Measurement[]> {
  const reopen = async (times: number): Promise<void> => {
    for (const time of range(times)) {
      await window.execute('breakArcade.play', time % 2 ? 'tetris' : 'memory');
      await window.webview();
      await window.execute('breakArcade.backToWork');
    }
  };
  await reopen(10);
  const before = await hostMegabytes(window);
  await reopen(OPENINGS);
  const growth = (await hostMegabytes(window)) - before;
  await window.execute('breakArcade.playTetris');
  await window.webview();
  const surfaces = await surfacesAlive(window);
  if (surfaces === 0) throw new Error('The open panel’s surface was not found, so the count means nothing.');
  return [
    atMost(`Host heap growth in ${OPENINGS} opens and closes`, growth, 1, 'MB'),
    atMost('Closed surfaces that something still holds', surfaces - 1, 0, `of ${OPENINGS + 10}`),
  ];
}
