interface Editor {
  postMessage(message: unknown): void;
  /** Outlives the page, which is rebuilt whenever it is hidden and shown. */
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): Editor;

export const editor = acquireVsCodeApi();
