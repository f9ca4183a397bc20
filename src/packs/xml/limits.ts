const MAX_FILE_MEGABYTES = 2;

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

export const TOO_LARGE = `The file is larger than ${MAX_FILE_MEGABYTES} MB, the most that a pack may be. Split it into smaller packs.`;

export const MAX_NESTING = 32;
