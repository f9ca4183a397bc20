/** Handlers by the name after "breakArcade.". */
export type Commands = Readonly<Record<string, (argument?: unknown) => unknown>>;

// The names that the manifest gives to the extension's parts.

export const VIEW_ID = 'breakArcade.view';
export const PANEL_TYPE = 'breakArcade.panel';
export const PACK_EDITOR = 'breakArcade.packEditor';

export const PACK_LANGUAGE = 'arcade-pack';
export const PACK_SCHEME = 'break-arcade';

export const REPLAY_VIEWER = 'breakArcade.replay';

/** Only the status bar runs this command, so the manifest does not list it. */
export const LIST_WORK = 'breakArcade.listWork';
