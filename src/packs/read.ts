import { readArcade } from './arcade-format';
import { checkFigures } from './check/figures';
import { checkGames } from './check/games';
import { checkResults } from './check/results';
import type { Draft } from './draft';
import type { Decoded } from './encoding';
import { FORMAT_VERSION } from './limits';
import { readOriginal } from './original-format';
import { EMPTY_PACK, type Pack } from './pack';
import { Report } from './report';
import { attributeOf, childrenOf, type Element } from './xml/element';
import { parseDocument } from './xml/parse';
import { excerpt, locate, type Problem } from './xml/problems';

export interface Reading {
  /** The parts without errors. */
  readonly pack: Pack;
  /** In the order of the text. */
  readonly problems: Problem[];
  /** Absent when the text as a whole is refused; the one problem says why. */
  readonly draft?: Draft;
}

/** Reads a pack, or the original program's Tetris.xml. It never throws, and takes linear time. */
export function readPack(text: string): Reading {
  const parsed = parseDocument(text);
  if ('problem' in parsed) return { pack: EMPTY_PACK, problems: [parsed.problem] };
  const report = new Report();
  const draft = readDraft(parsed.root, report);
  if (!draft) return { pack: EMPTY_PACK, problems: locate(text, report.findings) };
  const pack = {
    ...checkGames(draft, report),
    figures: checkFigures(draft, report),
    results: checkResults(draft, report),
  };
  return { pack, problems: locate(text, report.findings), draft };
}

export function readDecoded(decoded: Decoded): Reading {
  return 'text' in decoded ? readPack(decoded.text) : { pack: EMPTY_PACK, problems: [decoded.problem] };
}

function readDraft(root: Element, report: Report): Draft | undefined {
  const version = attributeOf(root, 'version');
  if (root.name === 'tetris' && childrenOf(root, 'level').length === 0) return readOriginal(root, report);
  if (root.name !== 'arcade') {
    report.error(
      root,
      `A pack's root element is <arcade>, not <${excerpt(root.name)}>. Put everything inside <arcade version="1">.`,
    );
  } else if (version && parseFloat(version.value) > FORMAT_VERSION) {
    const message = `This pack is version ${excerpt(version.value.trim())}, and only version ${FORMAT_VERSION} can be read: update the extension.`;
    report.error(root, message, version.valueSpan);
  } else {
    return readArcade(root, report);
  }
  return undefined;
}
