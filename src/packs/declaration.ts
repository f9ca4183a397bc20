import { t } from '../primitives/words';
import { errorAt, type Problem, quoted } from './xml/problems';

const DECLARED_ENCODING = /^(\s*<\?xml\s[^<>]*?encoding\s*=\s*["']\s*)([^"'\s<>]+)/i;

/** The text, declaring the encoding that it is about to be saved in. */
export function declaredAsUtf8(text: string): string {
  return text.replace(DECLARED_ENCODING, (whole, before: string, label: string) =>
    /^utf-8$/i.test(label) ? whole : `${before}UTF-8`,
  );
}

/** Detects text that an editor wrongly decoded as UTF-8. Saving it would lose the damaged characters for good. */
export function misreading(text: string): Problem | undefined {
  const label = DECLARED_ENCODING.exec(text)?.[2];
  const damage = text.indexOf('\uFFFD');
  if (label === undefined || /^utf-/i.test(label) || damage < 0) return undefined;
  const message = t(
    'The file declares the encoding {label} but was opened with a different one. Open it as text and use “Change File Encoding” to reopen it.',
    { label: quoted(label) },
  );
  return errorAt(text, damage, message);
}
