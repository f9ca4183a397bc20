import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { itemAt } from '../../src/primitives/lists';
import { ROOT } from '../project';

/** Modules of `src`, bundled as they ship. tsx adds a call to every closure and import, which would be measured too. */
export function bundled(...modules: string[]): unknown {
  const contents = modules.map((module) => `export * from './src/${module}';`).join('');
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, write: false, globalName: 'built' });
  return runInThisContext(`(() => { ${itemAt(outputFiles, 0).text}; return built; })()`);
}
