import { getNodeValue, type Node } from 'jsonc-parser';
import { mapValues } from '../primitives/lists';
import { t } from '../primitives/words';
import { AGENT_TITLES, type AgentId } from '../waiting/agents';
import { callsScript, commandFor, type Machine, runsHook, userPartOf } from './commands';
import type { JsonFormat } from './hooks';
import {
  childrenOf,
  dialectErrorIn,
  keyOf,
  propertiesOf,
  treeOf,
  valueOf,
  withFirst,
  without,
  withValue,
} from './json-text';
import { isSettings, type Settings, type SettingsFile } from './settings-file';

/** An entry with none of these runs nothing. */
const ACTIONS = ['command', 'bash', 'powershell', 'hooks'];

/** A command line that mentions our script. */
interface Call {
  readonly node: Node;
  readonly line: string;
  readonly event: string;
  /** A later key of the same name hides it from the agent. */
  readonly isOverridden: boolean;
}

const sameKeyProperties = (property: Node): Node[] => propertiesOf(property.parent, keyOf(property));
const isOverridden = (property: Node): boolean => sameKeyProperties(property).at(-1) !== property;
const actionsOf = (entry: Node): Node[] => ACTIONS.flatMap((key) => propertiesOf(entry, key));

function linesIn(node: Node | undefined): Node[] {
  if (node?.type === 'string') return callsScript(node.value) ? [node] : [];
  if (node?.type === 'object') return actionsOf(node).map(valueOf).flatMap(linesIn);
  return childrenOf(node).flatMap(linesIn);
}

function callsIn(text: string): Call[] {
  return propertiesOf(treeOf(text), 'hooks').flatMap((hooks) =>
    childrenOf(valueOf(hooks)).flatMap((event) =>
      childrenOf(valueOf(event))
        .flatMap(linesIn)
        .map((node) => ({
          node,
          line: String(node.value),
          event: keyOf(event),
          isOverridden: isOverridden(hooks) || isOverridden(event),
        })),
    ),
  );
}

/** The keys that lead to a node. A step into an array adds none. */
function pathOf(node: Node): string[] {
  const above = node.parent ? pathOf(node.parent) : [];
  return node.type === 'property' ? [...above, keyOf(node)] : above;
}

/** The outermost item or property that is there only for the sake of this one. */
function wrapperOf(member: Node, stays: (path: readonly string[]) => boolean): Node {
  const container = member.parent;
  if (!container?.parent) return member;
  const outer = container.parent.type === 'property' ? container.parent : container;
  const isEntry = container.type === 'object' && outer === container;
  if ((isEntry ? actionsOf(container) : childrenOf(container)).length > 1) return member;
  // Removing a repeated key would bring the earlier one back into force.
  if (outer.type === 'property' && (sameKeyProperties(outer).length > 1 || stays(pathOf(outer))))
    return member;
  return wrapperOf(outer, stays);
}

/** Takes our part out of each call that `unwanted` lists, and then whatever that leaves empty. */
function withoutCalls(
  original: string,
  unwanted: (calls: Call[]) => Call[],
  stays: (path: readonly string[]) => boolean,
): string {
  for (let text = original; ;) {
    const call = unwanted(callsIn(text)).find(({ line }) => userPartOf(line) !== line);
    if (!call) return text;
    const { node, line } = call;
    const userPart = userPartOf(line);
    const member = node.parent?.type === 'property' ? node.parent : node;
    text = userPart ? withValue(text, node, userPart) : without(text, wrapperOf(member, stays));
  }
}

function nodeAt(tree: Node, path: readonly string[]): Node | undefined {
  return path.reduce<Node | undefined>((node, key) => valueOf(propertiesOf(node, key).at(-1)), tree);
}

function withEntry(text: string, event: string, entry: object): string {
  const tree = treeOf(text);
  const hooks = nodeAt(tree, ['hooks']);
  if (!hooks) return withEntry(withFirst(text, tree, {}, 'hooks'), event, entry);
  if (hooks.type !== 'object') throw new Error(t('"{key}" isn’t an object', { key: 'hooks' }));
  const list = nodeAt(hooks, [event]);
  if (!list) return withEntry(withFirst(text, hooks, [], event), event, entry);
  if (list.type !== 'array') throw new Error(t('"{key}" isn’t an array', { key: event }));
  return withFirst(text, list, entry);
}

/** Strips our hooks from a parsed value. This is independent of the text edits, so it can verify them. */
function userHooksIn(value: unknown): unknown {
  if (typeof value === 'string') return userPartOf(value);
  if (Array.isArray(value)) {
    const items = value.map(userHooksIn).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isSettings(value)) return value;
  const userPart = mapValues(value, userHooksIn);
  const actions = ACTIONS.filter((key) => key in userPart);
  return actions.length > 0 && actions.every((key) => userPart[key] === undefined) ? undefined : userPart;
}

const orEmpty = (text: string): string => (text.trim() === '' ? '{}\n' : text);

export function jsonSettingsIn(text: string): Settings {
  return getNodeValue(treeOf(orEmpty(text))) as Settings;
}

export function jsonFile(agent: AgentId, format: JsonFormat, machine: Machine): SettingsFile {
  const { version } = format;
  const commands = new Map(
    Object.entries(format.events).map(([event, state]) => [event, commandFor(agent, state, machine)]),
  );
  const empty = JSON.stringify(version ? { version, hooks: {} } : {});
  const errorIn = (text: string): string | undefined =>
    dialectErrorIn(text, format.dialect, AGENT_TITLES[agent]);

  function liveCall(calls: readonly Call[], event: string): Call | undefined {
    const command = commands.get(event) ?? '';
    return calls.find((call) => call.event === event && !call.isOverridden && runsHook(call.line, command));
  }

  /** Options go only beside a command that is all ours, and never replace what the user has set. */
  function withOptions(original: string, event: string): string {
    return Object.entries(format.options?.(event) ?? {}).reduce((text, [key, value]) => {
      const call = liveCall(callsIn(text), event);
      const entry = call?.node.parent?.parent;
      if (!call || call.line !== commands.get(event) || entry?.type !== 'object') return text;
      if (propertiesOf(entry, key).length > 0) return text;
      const end = call.node.offset + call.node.length;
      return `${text.slice(0, end)}, "${key}": ${JSON.stringify(value)}${text.slice(end)}`;
    }, original);
  }

  return {
    empty: `${empty}\n`,
    isEmpty: (text) => text.replace(/\s/g, '') === empty,
    calls: (text) => callsIn(orEmpty(text)).map(({ line }) => line),

    userPart(text) {
      const { hooks = {}, ...rest } = jsonSettingsIn(text);
      return { version, ...rest, hooks: userHooksIn(hooks) };
    },

    withHooks(original) {
      const fault = errorIn(orEmpty(original));
      if (fault) throw new Error(fault);
      let text = withoutCalls(
        orEmpty(original),
        (calls) => calls.filter((call) => commands.has(call.event) && call !== liveCall(calls, call.event)),
        (path) => path.length <= 2,
      );
      const calls = callsIn(text);
      for (const [event, command] of [...commands].reverse())
        if (!liveCall(calls, event))
          text = withEntry(text, event, format.entry(command, event, machine.isWindows));
      text = [...commands.keys()].reduce(withOptions, text);
      const tree = treeOf(text);
      return version && !nodeAt(tree, ['version']) ? withFirst(text, tree, version, 'version') : text;
    },

    withoutHooks(text, original = '') {
      if (text.trim() === '') return text;
      const before = treeOf(orEmpty(original));
      const after = withoutCalls(
        text,
        (calls) => calls,
        // A file that has a version needs its "hooks" too.
        (path) => (version !== undefined && path.length === 1) || nodeAt(before, path) !== undefined,
      );
      const fault = !errorIn(text) && errorIn(after);
      if (fault) throw new Error(fault);
      return after;
    },
  };
}
