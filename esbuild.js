const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

const BROWSERS = ['es2022', 'chrome111', 'firefox115', 'safari16.4'];
const watching = process.argv.includes('--watch');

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

/** SVG as text. A hundredth of a pixel is fine enough, and halves an icon's size. */
const icons = {
  name: 'icons',
  setup(build) {
    build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replace(/(\.\d\d)\d+/g, '$1'),
      loader: 'text',
    }));
  },
};

/** Takes only the pictures that are used out of a set of thousands. */
const pictures = virtualModules('pictures', /^picture:/, (name) => ({
  contents: require('@iconify-json/fluent-emoji-flat/icons.json').icons[name.split(':')[1]].body,
  loader: 'text',
}));

/** A game's styles travel in its script, so that they load when it does. */
const gameStyles = {
  name: 'game-styles',
  setup(build) {
    build.onLoad({ filter: /[\\/]games[\\/].*\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(fs.readFileSync(path), {
        loader: 'css',
        minify: true,
        target: BROWSERS,
      });
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets.push(sheet);`;
      return { contents, loader: 'js' };
    });
  },
};

const common = {
  absWorkingDir: __dirname,
  bundle: true,
  minify: !watching,
  sourcemap: watching,
  target: 'es2022',
  logLevel: watching ? 'info' : 'warning',
};
const host = { ...common, entryPoints: ['src/extension.ts'], format: 'cjs', external: ['vscode'] };

const bundles = [
  { ...host, platform: 'node', mainFields: ['module', 'main'], outfile: 'dist/extension.js' },
  { ...host, platform: 'browser', outfile: 'dist/extension.browser.js' },
  {
    ...common,
    entryPoints: { arcade: 'webview/main.tsx', 'pack-editor': 'webview/pack-editor/main.tsx' },
    outdir: 'dist',
    // The oldest browsers that have container queries and colour mixing. The styles get the prefixes that they need.
    target: BROWSERS,

    // The content policy lets no map file in.
    sourcemap: watching && 'inline',
    plugins: [icons, pictures, gameStyles],
  },
];

async function build() {
  fs.rmSync(path.join(__dirname, 'dist'), { recursive: true, force: true });
  if (!watching) return Promise.all(bundles.map((bundle) => esbuild.build(bundle)));
  for (const bundle of bundles) await (await esbuild.context(bundle)).watch();
}

build().catch((error) => {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
