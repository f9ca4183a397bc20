import { type BuiltLanguage, expanded } from '../../src/primitives/short-keys';
import { setLanguage } from '../../src/primitives/words';

// The host writes the language bundle into the page's HTML, or null for English.
const written = document.getElementById('language')?.textContent ?? 'null';
const language = JSON.parse(written) as BuiltLanguage | null;
if (language) setLanguage(expanded(language));
