import { t } from '../primitives/words';
import type { NamedPart } from './draft';
import { byName, closest, nameKey } from './names';
import type { Element } from './xml/element';
import { type Finding, quoted, type Span } from './xml/problems';

/** The parts by the keys of their names. The first keeps a name; each later one is an error. */
export function checkNames<Part extends NamedPart>(
  parts: readonly Part[],

  report: Report,
): Map<string, Part> {
  const named = parts.filter(({ name }) => name);
  const firsts = byName(named, ({ name }) => name);
  for (const part of named) {
    const first = firsts.get(nameKey(part.name));
    if (!first || first === part) continue;
    const span = part.element.attributes.find(({ name }) => ['name', 'id', 'ime'].includes(name))?.valueSpan;
    const message = t('Duplicate name {name}. Use a different name.', {
      name: quoted(first.name),
    });
    report.error(part.element, message, span);
  }
  return firsts;
}

/** Past these, comparing each wrong name with each right one would take too long. */
const MAX_CANDIDATES = 50;
const MAX_GUESSES = 20;

/** Returns a function that suggests a fix for an unknown name, such as 'Did you mean "Plus"?', or an empty string. */
export function guesser(candidates: readonly string[]): (name: string) => string {
  let guesses = 0;
  return (name) => {
    const meant = guesses++ < MAX_GUESSES && closest(name, candidates.slice(0, MAX_CANDIDATES));
    return meant ? t('Did you mean {meant}?', { meant: quoted(meant) }) : '';
  };
}

/** Collects a pack's problems, and remembers which elements have errors. */
export class Report {
  readonly findings: Finding[] = [];
  private readonly invalid = new Set<Element>();

  constructor(readonly text: string) {}

  /** Marks the element and all its ancestors as invalid. */
  error(element: Element, message: string, { start, end }: Span = element.nameSpan): void {
    this.findings.push({ severity: 'error', message, start, end });
    for (let part: Element | undefined = element; part; part = part.parent) this.invalid.add(part);
  }

  warning({ start, end }: Span, message: string): void {
    this.findings.push({ severity: 'warning', message, start, end });
  }

  isValid(part: { readonly element: Element }): boolean {
    return !this.invalid.has(part.element);
  }
}
