/** Handlers by the name after "breakArcade.". */
export type Commands = Readonly<Record<string, (argument?: unknown) => unknown>>;
