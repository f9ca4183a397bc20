// The host's code, in the steps in which it is evaluated.

export const loadWaiting = (): Promise<typeof import('./waiting')> => import('./waiting');
export const loadArcade = (): Promise<typeof import('./arcade')> => import('./arcade');
export const loadPacks = (): Promise<typeof import('./packs')> => import('./packs');
