/** Every folder of the extension. One may import from those below it, and from none above. */
const FOLDERS = [
  'src',
  'src/host/commands',
  'src/host/packs/commands',
  'src/host/packs/editor',
  'src/host/arcade',
  'src/host/surfaces',
  'src/host/link',
  'src/host/replays',
  'src/host/waiting',
  'src/host/packs',
  'src/host/storage',
  'src/host',

  'webview',
  'webview/pack-editor',
  'webview/shell',
  'webview/shell/screens',
  'webview/shell/ending',
  'webview/shell/work',
  'webview/shell/past',
  'webview/shell/pages',
  'webview/shell/parts',
  'webview/shell/controls',
  'webview/shell/state',
  'webview/shell/run',
  'webview/shell/link',
  'webview/shell/sound',
  'webview/shell/styles',

  'webview/first-picture',

  'webview/games',
  'webview/games/*/editor',
  'webview/games/*',
  'webview/games/*/art',
  'webview/kit/editing',
  'webview/kit/controls',
  'webview/kit',
  'webview/kit/styles',

  'src/layouts',
  'src/protocol',
  'src/connecting',
  'src/waiting',
  'src/migrations',
  'src/backups',
  'src/sharing',
  'src/menus',
  'src/records',
  'src/library',
  'src/settings',
  'src/runs',
  'src/games',
  'src/games/*/pack',
  'src/games/*',
  'src/packs',
  'src/packs/xml',
  'src/contract',
  'src/primitives',
];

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
      'games-share-only-the-block-engine',
      { path: '^(?:src|webview)/games/([^/]+)/' },
      { path: '^(src|webview)/games/[^/]+/', pathNot: '/games/($1|blocks)/' },
    ),
    forbid('only-the-catalogue-names-games', { pathNot: '/games/|^scripts/' }, { path: '/games/[^/]+/' }),
    forbid('host-and-pages-are-apart', { path: '^src/' }, { path: '^webview/' }),
  ],
  options: { includeOnly: '^(src|webview|scripts)/', tsPreCompilationDeps: true },
};
