/**
 * Every folder of the extension and the page. One may import from those below it, and from none above. "." stands
 * for a folder's own files. Being a tree, it orders sibling folders at every depth, so no two can import each other.
 */
const TREE = [
  [
    'webview',
    [
      '.',
      'standalone',
      'pack-editor',
      [
        'shell',
        [
          '.',
          'frame',
          'menus',
          'play',
          'ending',
          'work',
          'team',
          'history',
          'replay',
          'rules',
          'options',
          'parts',
          'controls',
          'state',
          'run',
          'link',
          'sound',
          'styles',
        ],
      ],
      'first-picture',
      'bridge',
      [
        'games',
        [
          '.',
          ['(?!blocks/)*', ['editor', '.', 'art']],
          ['blocks', ['.', 'panels', 'speech', 'input', 'drawing']],
        ],
      ],
      ['kit', ['puzzle', 'editing', 'controls', '.', 'styles']],
    ],
  ],
  [
    'src',
    [
      '.',
      [
        'host',
        [
          'activation',
          'commands',
          ['packs', ['commands', 'editor', '.']],
          'breaks',
          'surfaces',
          'connecting',
          'waiting',
          'adapters',
          '.',
        ],
      ],
      ['arcade', ['.', 'link', 'team', 'packs', 'storage', 'platform']],
      'layouts',
      'protocol',
      'connecting',
      'waiting',
      'migrations',
      'backups',
      'team',
      'sharing',
      'menus',
      'records',
      'library',
      'settings',
      'runs',
      [
        'games',
        [
          '.',
          ['(?!blocks/|puzzles/)*', ['pack', '.']],
          'puzzles',
          ['blocks', ['coach', 'search', '.', 'play', 'model']],
        ],
      ],
      ['packs', ['.', 'xml']],
      'contract',
      'primitives',
    ],
  ],
];

const flatten = (tree, parent) =>
  tree.flatMap((node) => {
    if (node === '.') return parent.join('/');
    return Array.isArray(node) ? flatten(node[1], [...parent, node[0]]) : [...parent, node].join('/');
  });
const FOLDERS = flatten(TREE, []);

const filesIn = (folder) => `^${folder.replace('*', '[^/]+')}/[^/]+$`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...FOLDERS.slice(1).map((folder, above) =>
      forbid(
        'imports-point-down',
        { path: filesIn(folder) },
        { path: FOLDERS.slice(0, above + 1).map(filesIn) },
      ),
    ),
    forbid('no-circles', {}, { circular: true }),
    forbid('every-folder-is-listed', {}, { path: '^(src|webview)/', pathNot: FOLDERS.map(filesIn) }),
    forbid(
      'games-share-only-blocks-and-puzzles',
      { path: '^(?:src|webview)/games/([^/]+)/' },
      { path: '^(src|webview)/games/[^/]+/', pathNot: '/games/($1|blocks|puzzles)/' },
    ),
    forbid('only-the-catalog-names-games', { pathNot: '/games/|^scripts/' }, { path: '/games/[^/]+/' }),
    forbid('pages-reach-the-host-by-message', { path: '^webview/' }, { path: '^src/(host/|extension)' }),
    forbid(
      'only-the-standalone-page-runs-the-arcade',
      { path: '^webview/(?!standalone/)' },
      { path: '^src/arcade/' },
    ),
    forbid(
      'only-the-host-knows-the-editor',
      { path: '^(src/(?!host/|extension)|webview/)' },
      { path: '^vscode$|@types/vscode' },
    ),
    forbid('only-the-host-knows-node', { path: '^(src/(?!host/)|webview/)' }, { dependencyTypes: ['core'] }),
  ],
  options: { doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
