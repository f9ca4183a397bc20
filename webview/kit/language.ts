import { type Language, setLanguage } from '../../src/primitives/words';

// The host writes it into the page, unless it is English.
const written = document.getElementById('language')?.textContent;
setLanguage(written ? (JSON.parse(written) as Language) : undefined);
