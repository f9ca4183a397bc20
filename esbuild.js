const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const esbuild = require('esbuild');
const tsx = require('tsx/cjs/api');
const manifest = require('./package.json');

/** The oldest that have container queries and color mixing. The styles get the prefixes that they need. */
const BROWSERS = ['es2022', 'chrome111', 'firefox115', 'safari16.4'];
const FIRST_PICTURE_KB = 16;
const SITE_ENTRY = 'webview/standalone/main.ts';
const SITE_START = 'webview/standalone/start.ts';
const { values: flags } = parseArgs({
  options: {
    watch: { type: 'boolean' },
    // The folder to write the standalone page into, in place of building the extension.
    site: { type: 'string' },
    entry: { type: 'string', default: SITE_ENTRY },
  },
});
const watching = flags.watch ?? false;

/** A plugin that makes up the modules whose names match. */
function virtualModules(name, filter, load) {
  return {
    name,
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
      build.onLoad({ filter, namespace: name }, ({ path }) => load(path));
    },
  };
}

/** SVG as text. Codicons have absolute coordinates, so rounding moves no point by more than a twentieth of a pixel. */
const icons = {
  name: 'icons',
  setup(build) {
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: fs
        .readFileSync(path, 'utf8')
        .replace(/\d+\.\d+/g, (number) => String(Math.round(number * 10) / 10)),
      loader: 'text',
    }));
  },
};

/** Takes only the pictures that are used out of a set of thousands. */
const pictures = virtualModules('pictures', /^picture:/, (name) => ({
  contents: require('@iconify-json/fluent-emoji-flat/icons.json').icons[name.split(':')[1]].body,
  loader: 'text',
}));

/** Styles that the first picture does not need travel in the script that uses them. */
const lateStyles = {
  name: 'late-styles',
  setup(build) {
    build.onLoad(
      { filter: /[\\/]webview[\\/](games|shell|kit[\\/](controls|puzzle))[\\/].*\.css$/ },
      async ({ path }) => {
        const { code } = await esbuild.transform(fs.readFileSync(path), {
          loader: 'css',
          minify: true,
          target: BROWSERS,
        });
        const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets.push(sheet);`;
        return { contents, loader: 'js' };
      },
    );
  },
};

/** esbuild copies an external module's every name for each file that imports it. This has it done once. */
const editorApi = {
  name: 'editor-api',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'editor-api' ? { external: true } : { path, namespace: 'editor-api' },
    );
    build.onLoad({ filter: /^/, namespace: 'editor-api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** The first picture's script and styles go inside the HTML, and each kilobyte of them delays every opening. */
const inlinable = {
  name: 'inlinable',
  setup(build) {
    build.onEnd(() => {
      const text = ['js', 'css']
        .map((kind) => fs.readFileSync(path.join(__dirname, 'dist', `first-picture.${kind}`), 'utf8'))
        .join('');
      if (/<\/(script|style)|<!--/i.test(text))
        throw new Error('The first picture’s code would end its own element.');
      if (!watching && text.length > FIRST_PICTURE_KB * 1024)
        throw new Error(
          `The first picture’s code is ${text.length} bytes, and may be ${FIRST_PICTURE_KB} KB.`,
        );
    });
  },
};

/** The files of a folder whose names match, each with what the pattern captures. */
function filesIn(folder, pattern) {
  return fs
    .readdirSync(path.join(__dirname, folder))
    .filter((file) => pattern.test(file))
    .map((file) => ({ name: pattern.exec(file)[1], file: path.join(__dirname, folder, file) }));
}

function packsModule() {
  const packs = filesIn('media/packs', /^(.+)\.arcade\.xml$/).map(({ name, file }) => [
    name,
    fs.readFileSync(file, 'utf8'),
  ]);
  return { contents: `export default ${JSON.stringify(Object.fromEntries(packs))};` };
}

const TRANSLATIONS = filesIn('l10n', /^bundle\.l10n\.(.+)\.json$/);
const ENGLISH = require('./l10n/bundle.l10n.json');
const { builtKeys, builtTexts } = tsx.require('./src/primitives/short-keys.ts', __filename);
const textsIn = (tag) => builtTexts(ENGLISH, require(`./l10n/bundle.l10n.${tag}.json`));

function languagesModule() {
  const loaders = TRANSLATIONS.map(({ name }) => `'${name}': () => import('site:translation/${name}')`);
  return { contents: `export default { ${loaders.join()} };` };
}

function colorsModule() {
  const themes = {
    dark: 'dark',
    light: 'light',
    highContrast: 'high-contrast',
    highContrastLight: 'high-contrast-light',
  };
  const rules = Object.entries(themes).map(([theme, kind]) => {
    const variables = manifest.contributes.colors.map(
      ({ id, defaults }) => `--vscode-${id.replace('.', '-')}: ${defaults[theme]};`,
    );
    return `body.vscode-${kind} { ${variables.join('')} }`;
  });
  return { contents: rules.join(''), loader: 'css' };
}

/** What the editor would otherwise provide. They are described in webview/modules.d.ts. */
const siteModules = virtualModules('site', /^site:/, (name) => {
  const [kind, argument] = name.replace('site:', '').split('/');
  const modules = {
    packs: packsModule,
    languages: languagesModule,
    translation: (tag) => ({
      contents: JSON.stringify({ tag, keys: builtKeys(ENGLISH), texts: textsIn(tag) }),
      loader: 'json',
    }),
    colors: colorsModule,
    'extension-id': () => ({ contents: `export default '${manifest.publisher}.${manifest.name}';` }),
  };
  return modules[kind](argument);
});

/**
 * The standalone page has no team folder and no work to watch, so it never uses these modules, and these
 * views have nothing to show. Each export of theirs becomes a component that draws nothing.
 */
const withoutEditorParts = {
  name: 'without-editor-parts',
  setup(build) {
    const filter =
      /[\\/](arcade[\\/]team[\\/](outbox|week-cache)|webview[\\/]shell[\\/]work[\\/][\w-]+)\.tsx?$/;
    build.onLoad({ filter }, ({ path }) => {
      const exported = fs.readFileSync(path, 'utf8').matchAll(/^export (?:class|function|const) (\w+)/gm);
      return { contents: [...exported].map(([, name]) => `export const ${name} = () => null;`).join('') };
    });
  },
};

/**
 * esbuild makes a file for each set of later downloads that shares some module, which would cut the page into dozens.
 * With each importing all that the page starts with, that stays one file, and its styles keep their order.
 */
const restAfterStart = {
  name: 'rest-after-start',
  setup(build) {
    const filter = /[\\/](games[\\/][\w-]+[\\/]view|shell[\\/]LateScreen|arcade[\\/]backups)\.tsx?$/;
    const start = JSON.stringify(path.join(__dirname, SITE_START));
    build.onLoad({ filter }, ({ path }) => ({
      contents: `import ${start};${fs.readFileSync(path, 'utf8')}`,
      loader: 'default',
    }));
  },
};

const common = {
  absWorkingDir: __dirname,
  outdir: 'dist',
  bundle: true,
  minify: !watching,
  sourcemap: watching,
  target: 'es2022',
  logLevel: watching ? 'info' : 'warning',
};
const page = {
  ...common,
  target: BROWSERS,
  // The content policy lets no map file in.
  sourcemap: watching && 'inline',
};
const bundles = [
  {
    ...common,
    entryPoints: ['src/extension.ts'],
    format: 'cjs',
    external: ['node:fs/promises'],
    supported: { 'dynamic-import': false },
    // The encoding sniffer would bring decoders of its own, and every host has TextDecoder.
    alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' },
    define: { TRANSLATION_KEYS: JSON.stringify(builtKeys(ENGLISH)) },
    plugins: [editorApi],
  },
  {
    ...page,
    entryPoints: ['webview/pages.ts'],
    plugins: [icons, pictures, lateStyles],
  },
  {
    ...page,
    entryPoints: { 'first-picture': 'webview/first-picture/main.ts' },
    footer: { js: `//# sourceURL=${manifest.publisher}.${manifest.name}/first-picture.js` },
    plugins: [inlinable],
  },
];

/** Every address in it is relative, so it works from any folder of a static host. */
async function buildSite(folder) {
  fs.rmSync(path.join(folder, 'assets'), { recursive: true, force: true });
  const { metafile } = await esbuild.build({
    ...page,
    entryPoints: { main: flags.entry },
    outdir: path.join(folder, 'assets'),
    entryNames: '[name]-[hash]',
    format: 'esm',
    splitting: true,
    charset: 'utf8',
    metafile: true,
    // The tests' entry has stand-ins for the editor.
    plugins: [
      icons,
      pictures,
      lateStyles,
      siteModules,
      restAfterStart,
      ...(flags.entry === SITE_ENTRY ? [withoutEditorParts] : []),
    ],
  });
  const outputs = Object.entries(metafile.outputs);
  const addressOf = (file) => `assets/${path.basename(file)}`;
  const [main, { cssBundle }] = outputs.find(([, { entryPoint }]) => entryPoint === flags.entry);
  const withImports = ([file, { imports }]) => [
    file,
    ...imports.filter(({ kind }) => kind === 'import-statement').map((chunk) => chunk.path),
  ];
  // What every visit needs is asked for at once, which saves two round trips.
  const preloaded = new Set(
    outputs
      .filter(([file, { entryPoint }]) => file === main || entryPoint === SITE_START)
      .flatMap(withImports),
  );
  preloaded.delete(main);
  // These links do nothing until the page's script gives a `rel` to those that it needs.
  const viewLinks = outputs.flatMap((output) => {
    const game = /^webview\/games\/(.+)\/view\.tsx$/.exec(output[1].entryPoint)?.[1];
    const files = game ? withImports(output).filter((file) => !preloaded.has(file)) : [];
    return files.map((file) => `<link data-view="${game}" href="${addressOf(file)}" />`);
  });
  const tags = [
    `<link rel="stylesheet" href="${addressOf(cssBundle)}" />`,
    `<script type="module" src="${addressOf(main)}"></script>`,
    ...[...preloaded].map((file) => `<link rel="modulepreload" href="${addressOf(file)}" />`),
    ...viewLinks,
  ];
  const html = fs.readFileSync(path.join(__dirname, 'webview/standalone/index.html'), 'utf8');
  fs.writeFileSync(path.join(folder, 'index.html'), html.replace('<!-- bundles -->', tags.join('\n    ')));
  for (const file of ['media/icon.svg', 'LICENSE', 'THIRD-PARTY-NOTICES.txt'])
    fs.copyFileSync(path.join(__dirname, file), path.join(folder, path.basename(file)));
}

async function build() {
  if (flags.site) return buildSite(path.resolve(flags.site));
  fs.rmSync(path.join(__dirname, 'dist'), { recursive: true, force: true });
  fs.mkdirSync(path.join(__dirname, manifest.l10n), { recursive: true });
  for (const { name, file } of TRANSLATIONS)
    fs.writeFileSync(
      path.join(__dirname, manifest.l10n, path.basename(file)),
      JSON.stringify({ texts: textsIn(name) }),
    );
  if (!watching) return Promise.all(bundles.map((bundle) => esbuild.build(bundle)));
  for (const bundle of bundles) await (await esbuild.context(bundle)).watch();
}

build().catch((error) => {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
