import { finished, type Task } from '../primitives/task';
import { t } from '../primitives/words';
import type { Draft } from './draft';
import { readElement } from './element-rule';
import type { Decoded } from './encoding';
import type { Pack } from './pack';
import { inFileOrder, type Named, type PartKind } from './part-kind';
import { Report } from './report';
import { checkResults, readResult } from './results';
import { FORMAT_VERSION, rootRule } from './vocabulary';
import { attributeOf, childrenOf, type Element } from './xml/element';
import { parseDocument } from './xml/parse';
import { excerpt, locate, type Problem } from './xml/problems';

export interface Reading {
  /** The parts without errors. */
  readonly pack: Pack;
  /** The problems, in the order of the text. */
  readonly problems: Problem[];
  /** Absent when the text as a whole is refused; the one problem says why. */
  readonly draft?: Draft;
}

/** Reads a pack, or another program's file that a kind knows. It never throws, and takes linear time. */
export function* reading(decoded: Decoded, kinds: readonly PartKind[]): Task<Reading> {
  if ('problem' in decoded) return refused([decoded.problem], kinds);
  const { text } = decoded;
  const parsed = parseDocument(text);
  yield;
  if ('problem' in parsed) return refused([parsed.problem], kinds);
  const report = new Report(text);
  const draft = readDraft(parsed.root, report, kinds);
  if (!draft) return refused(locate(text, report.findings), kinds);
  yield;
  const values = listsOf(inFileOrder(kinds), (kind) => kind.check(draft, report));
  const pack = { ...values, results: checkResults(draft, report, kinds) } as unknown as Pack;
  return { pack, problems: locate(text, report.findings), draft };
}

export function readDecoded(decoded: Decoded, kinds: readonly PartKind[]): Reading {
  return finished(reading(decoded, kinds));
}

export function readPack(text: string, kinds: readonly PartKind[]): Reading {
  return readDecoded({ text }, kinds);
}

function listsOf(kinds: readonly PartKind[], listOf: (kind: PartKind) => readonly Named[]): object {
  return Object.fromEntries(kinds.map((kind) => [kind.key, listOf(kind)]));
}

function refused(problems: Problem[], kinds: readonly PartKind[]): Reading {
  return { pack: { ...listsOf(kinds, () => []), results: [] } as unknown as Pack, problems };
}

function readDraft(root: Element, report: Report, kinds: readonly PartKind[]): Draft | undefined {
  const version = attributeOf(root, 'version');
  for (const kind of kinds) {
    const foreign = kind.readForeign?.(root, report);
    if (foreign) return { ...listsOf(kinds, () => []), ...foreign, format: 'foreign', root } as Draft;
  }
  if (root.name !== 'arcade') {
    report.error(
      root,
      t('The root element must be <arcade>, not <{name}>. Put everything inside <arcade version="1">.', {
        name: excerpt(root.name),
      }),
    );
  } else if (version && parseFloat(version.value) > FORMAT_VERSION) {
    const message = t(
      'This pack is version {value}, but only version {formatVersion} is supported. Update Break Arcade.',
      { value: excerpt(version.value.trim()), formatVersion: FORMAT_VERSION },
    );
    report.error(root, message, version.valueSpan);
  } else {
    readElement(root, rootRule(kinds), report);
    const parts = listsOf(kinds, (kind) =>
      childrenOf(root, kind.element).map((part) => kind.read(part, report)),
    );
    const results: Draft['results'] = childrenOf(root, 'result').map((result) => readResult(result, report));
    return { ...parts, results, format: 'arcade', root } as Draft;
  }
  return undefined;
}
