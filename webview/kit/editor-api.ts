export interface EditorApi {
  postMessage(message: unknown): void;
  /** Outlives the page, which is rebuilt whenever it is hidden and shown. */
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): EditorApi;

/** The editor hands it out once to a page. */
export function editorApi(): EditorApi {
  return acquireVsCodeApi();
}
