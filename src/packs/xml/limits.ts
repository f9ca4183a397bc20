import { t } from '../../primitives/words';

const MAX_FILE_MEGABYTES = 2;

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

export const tooLarge = (): string =>
  t('The file exceeds the {maxFileMegabytes} MB limit for packs. Split it into smaller packs.', {
    maxFileMegabytes: MAX_FILE_MEGABYTES,
  });

export const MAX_NESTING = 32;
