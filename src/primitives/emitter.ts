export interface Subscription {
  dispose(): void;
}

/** An event that needs no `vscode` at run time, so that what uses it can be unit-tested. */
export class Emitter {
  private readonly listeners = new Set<() => void>();

  readonly add = (listener: () => void): Subscription => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };

  fire(): void {
    for (const listener of this.listeners) listener();
  }
}
