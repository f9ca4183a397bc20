// The page's look and language follow the system's, as a webview's follow the editor's.
import languages from 'site:languages';
import { expanded } from '../../src/primitives/short-keys';
import { setLanguage } from '../../src/primitives/words';
import '../kit/styles/theme.css';
import '../kit/styles/controls.css';
import '../first-picture/frame.css';
import '../first-picture/menu.css';
import '../first-picture/box.css';
import 'site:colors';
import './page.css';

/** Resolves once the language has loaded. */
export async function followSystem(): Promise<void> {
  followTheme();
  const tag = navigator.languages.map(offeredFor).find((offered) => offered !== undefined) ?? 'en';
  // In English, the page is still of use to someone whose translation did not arrive.
  const translation = await languages[tag]?.().catch(() => undefined);
  if (!translation) return;
  setLanguage(expanded(translation.default));
  document.documentElement.lang = tag;
}

function offeredFor(wanted: string): string | undefined {
  const languageOf = (tag: string): string | undefined => tag.split('-')[0];
  return ['en', ...Object.keys(languages)].find((tag) => languageOf(tag) === languageOf(wanted));
}

/** The styles and the canvases go by the class that VS Code puts on the body. */
function followTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');
  function apply(): void {
    const kinds = contrast.matches ? ['high-contrast-light', 'high-contrast'] : ['light', 'dark'];
    document.body.className = `vscode-${String(kinds[Number(dark.matches)])}`;
  }
  for (const query of [dark, contrast]) query.addEventListener('change', apply);
  apply();
}
