/** Where a conversation's agent runs, as its hook found at the start of a turn. */
export interface Origin {
  /** The agent's own process. */
  readonly pid?: number;
  /** The agent and those of its ancestors that share its terminal, nearest first. A daemon has none. */
  readonly terminalPids: readonly number[];
  /** For an agent in a panel of the editor: the conversation's id, by which the panel opens it. */
  readonly panelSession?: string;
  /** The process that started such an agent, which is its window's extension host. */
  readonly parentPid?: number;
  /** On Linux, the target of `/proc/self/ns/pid`. Process ids from another namespace mean nothing here. */
  readonly pidNamespace?: string;
}
