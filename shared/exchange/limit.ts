const MEGABYTES = 64;

/** The largest file that is read. A text has a lower limit of its own. */
export const MAX_FILE = MEGABYTES * 1024 * 1024;

export const TOO_LARGE_FILE = `This file is larger than the limit, ${MEGABYTES} MB.`;
