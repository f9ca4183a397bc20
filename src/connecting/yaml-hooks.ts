// Aider reads its settings with PyYAML: that is YAML 1.1, and the last of a repeated key counts.

import {
  COLLECTION_STYLE,
  constructFromEvents,
  type Event,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAML11_SCHEMA,
  YAMLException,
} from 'js-yaml';
import { t, verbatim } from '../primitives/words';
import { callsScript, runsHook, userPartOf } from './commands';
import {
  isSettings,
  lineAt,
  lineBreakIn,
  lineStartAt,
  type Settings,
  type SettingsFile,
  tryOrUndefined,
} from './settings-file';

const SWITCH = 'notifications';
const COMMAND = 'notifications-command';
const MARKER_COMMENT = verbatim(' # Break Arcade');
/** Release 0.3.0 added these without indentation, even where that made the file invalid. */
const UNINDENTED_LINES = /^notifications(: true|-command: ".*") # Break Arcade\r?\n?/gm;

/** A setting at the top level. */
interface Pair {
  readonly key: string;
  readonly start: number;
  /** Undefined if the value is a collection or an alias. */
  readonly scalar?: ScalarEvent;
}

interface Parsed {
  readonly settings: Settings;
  readonly pairs: readonly Pair[];
  /** The offset of the brace, if the whole file is written as `{ … }`. */
  readonly brace?: number;
  readonly endsInBlockText: boolean;
}

const quotesOf = ({ style }: ScalarEvent): number =>
  style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;

/** Aider takes these words for true, quoted or not. */
const isOn = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(String(value));
/** Aider skips a setting that has no value. */
const isSet = (value: unknown): boolean => value !== undefined && value !== null;

function pairsIn(text: string, events: readonly Event[]): Pair[] {
  const keysAndValues: Event[] = [];
  let depth = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) depth--;
    else if (depth === 2) keysAndValues.push(event);
    if (event.type === EVENT_ID.DOCUMENT || 'start' in event) depth++;
  }
  const pairs: Pair[] = [];
  for (const [place, key] of keysAndValues.entries()) {
    if (place % 2 === 1 || key.type !== EVENT_ID.SCALAR) continue;
    const value = keysAndValues[place + 1];
    pairs.push({
      key: getScalarValue(text, key),
      start: key.valueStart - quotesOf(key),
      scalar: value?.type === EVENT_ID.SCALAR ? value : undefined,
    });
  }
  return pairs;
}

function parse(text: string): Parsed {
  try {
    const events = parseEvents(text, {});
    const documents = constructFromEvents(events, { source: text, schema: YAML11_SCHEMA, json: true });
    const settings = documents[0] ?? {};
    if (documents.length > 1 || !isSettings(settings))
      throw new Error(t('it isn’t a single mapping of settings, such as "model: sonnet"'));
    const root = events[1];
    const last = events.findLast(({ type }) => type !== EVENT_ID.POP);
    return {
      settings,
      pairs: pairsIn(text, events),
      brace: root?.type === EVENT_ID.MAPPING && root.style === COLLECTION_STYLE.FLOW ? root.start : undefined,
      endsInBlockText: last?.type === EVENT_ID.SCALAR && last.style >= SCALAR_STYLE.LITERAL_BLOCK,
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = lineAt(text, error.mark?.position ?? 0);
    throw new Error(t('invalid YAML on line {line}', { line }), { cause: error });
  }
}

function isOurLine(line: string): boolean {
  const command = tryOrUndefined(() => parse(line).settings[COMMAND]);
  return line.startsWith(`${SWITCH}:`) || (typeof command === 'string' && userPartOf(command) === undefined);
}

/** Removes our own lines if they are what keeps the text from parsing. Otherwise returns the text unchanged. */
function repaired(text: string): string {
  const userPart = text.replace(UNINDENTED_LINES, (line) => (isOurLine(line) ? '' : line));
  return [text, userPart].find((candidate) => tryOrUndefined(() => parse(candidate))) ?? text;
}

/** Quotes a value using only ASCII, because on Windows Python reads the file in the system's code page. */
function quoted(value: string): string {
  return JSON.stringify(value).replace(/[^ -~]/gu, (letter) =>
    verbatim(`\\U${(letter.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`),
  );
}

function withLines(text: string, lines: readonly string[]): string {
  const { pairs, brace, endsInBlockText } = parse(text);
  const lineBreak = lineBreakIn(text);
  if (brace !== undefined) {
    const items = lines.map((line) => `  ${line},${MARKER_COMMENT}${lineBreak}`).join('');
    return text.slice(0, brace + 1) + lineBreak + items + text.slice(brace + 1);
  }
  const lastLine = lineStartAt(text, pairs.at(-1)?.start ?? 0);
  const indent = pairs.length > 0 ? (/^ */.exec(text.slice(lastLine))?.[0] ?? '') : '';
  const added = lines.map((line) => indent + line + MARKER_COMMENT + lineBreak).join('');
  const end = /^\.\.\.(\s|$)/m.exec(text)?.index ?? text.length;
  if (lineStartAt(text, end) === end) return text.slice(0, end) + added + text.slice(end);
  // A line break after block text would become part of its value.
  return endsInBlockText ? text.slice(0, lastLine) + added + text.slice(lastLine) : text + lineBreak + added;
}

/** Splits the text after a value into its comma, our marker comment if present, and the rest. */
function tailOf(text: string, scalar: ScalarEvent): { comma: string; isMarked: boolean; rest: string } {
  const valueEnd = text.slice(0, scalar.valueEnd + quotesOf(scalar)).trimEnd().length;
  const after = text.slice(valueEnd);
  const [tail = '', comma = '', mark] = /^( *,)?( +# Break Arcade(?= *(?:[\r\n]|$)))?/.exec(after) ?? [];
  return { comma, isMarked: mark !== undefined, rest: after.slice(tail.length) };
}

/** Gives a setting a value that is the user's own, or removes it if there is none. */
function rewritten(text: string, { key, start, scalar }: Pair, value: string | undefined): string {
  if (!scalar) return text;
  const { comma, rest } = tailOf(text, scalar);
  if (value !== undefined) return `${text.slice(0, start)}${key}: ${value}${comma}${rest}`;
  const lineStart = lineStartAt(text, start);
  const lineEnd = /^ *(\r\n?|\n|$)/.exec(rest);
  const isWholeLine = lineEnd && text.slice(lineStart, start).trim() === '';
  return isWholeLine ? text.slice(0, lineStart) + rest.slice(lineEnd[0].length) : text.slice(0, start) + rest;
}

function withoutCalls(text: string): string {
  let after = text;
  // Edit from the end, so that the earlier offsets stay valid.
  for (const pair of parse(text).pairs.toReversed()) {
    if (pair.key !== COMMAND || !pair.scalar) continue;
    const line = getScalarValue(text, pair.scalar);
    const userPart = userPartOf(line);
    if (userPart !== line) after = rewritten(after, pair, userPart && quoted(userPart));
  }
  return after;
}

export function yamlFile(command: string): SettingsFile {
  return {
    empty: '{}\n',
    isEmpty: (text) => /^\s*(\{\s*\}\s*)?$/.test(text),
    calls: (text) => [parse(repaired(text)).settings[COMMAND]].filter(callsScript),

    userPart(text) {
      const { [SWITCH]: setting, [COMMAND]: line, ...rest } = parse(repaired(text)).settings;
      return [rest, isOn(setting) ? null : setting, typeof line === 'string' ? userPartOf(line) : line];
    },

    withHooks(original) {
      const valid = repaired(original);
      const isServed = runsHook(parse(valid).settings[COMMAND], command);
      const text = isServed ? valid : withoutCalls(valid);
      const { [SWITCH]: setting, [COMMAND]: line } = parse(text).settings;
      if ((isSet(setting) && !isOn(setting)) || (isSet(line) && !isServed))
        throw new Error(t('it already has a custom notification setting'));
      const lines = [
        ...(isOn(setting) ? [] : [verbatim(`${SWITCH}: true`)]),
        ...(isServed ? [] : [`${COMMAND}: ${quoted(command)}`]),
      ];
      return lines.length > 0 ? withLines(text, lines) : text;
    },

    withoutHooks(connected, original) {
      const text = withoutCalls(repaired(connected));
      const { settings, pairs, brace } = parse(text);
      const pair = pairs.findLast(({ key }) => key === SWITCH);
      // A formatter may have dropped our comment.
      const wasAdded =
        text !== connected && original !== undefined && !isSet(parse(original).settings[SWITCH]);
      const isOurs =
        pair?.scalar && isOn(settings[SWITCH]) && (wasAdded || tailOf(text, pair.scalar).isMarked);
      // A command of the user's own needs the switch.
      const shouldRemove = isOurs && !isSet(settings[COMMAND]);
      if (text === connected && !shouldRemove) return text;
      const after = isOurs ? rewritten(text, pair, shouldRemove ? undefined : 'true') : text;
      // Aider does not start on a file that has no mapping.
      const hasMapping = brace !== undefined || pairs.length > (shouldRemove ? 1 : 0);
      return hasMapping ? after : `${after}{}${lineBreakIn(connected)}`;
    },
  };
}
