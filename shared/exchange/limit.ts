/** The largest file that is read. A text has a lower limit of its own. */
export const MAX_FILE = 64 * 1024 * 1024;
