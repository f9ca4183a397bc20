import { expanded } from '../../src/primitives/short-keys';
import { type Language, setLanguage } from '../../src/primitives/words';

// The host writes the language bundle into the page's HTML, or null for English.
const written = document.getElementById('language')?.textContent ?? 'null';
const language = JSON.parse(written) as Language | null;
if (language) setLanguage(expanded(language));
