/** The most text that is read, in bytes of a file or characters of a paste. */
export const MAX_TEXT = 16 * 1024 * 1024;

/** A dozen characters of an ID can stand for a thousand squares, so the text's limit is not enough. */
export const MAX_IDS = 20_000;
