import { takeIn } from '@shared/exchange/take-in';
import { UNREADABLE } from '@shared/exchange/unreadable';
import { decodeText } from '@shared/notation/decode';
import { readBoards } from '@shared/notation/readers/read';
import { inWords, valueOf } from '@shared/result';

/** Every board of a text. Throws if the text is refused. */
export function boardsIn(text) {
  const boards = [];
  const read = readBoards(text, (board) => boards.push(board));
  if (!read.ok) throw new Error(refusalOf(text));
  return boards;
}

/** The position of every reading of every board. */
export const positionsIn = (text) =>
  boardsIn(text).flatMap(({ readings }) => readings.map(({ position }) => position));

/** What the player is told of a file or a paste that cannot be read. */
export const sentenceOf = (unreadable) => unreadable && inWords(UNREADABLE, unreadable);

/** Why a text is refused, if it is. */
export const refusalOf = (text) => sentenceOf(takeIn(text, () => undefined, false).unreadable);

/** What happens to a text on its way from a person to us. */
export const SAVINGS = {
  'as it is': (text) => text,
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => decodeText(Buffer.from(`\ufeff${text}`)),
  "PowerShell's UTF-16": (text) => decodeText(Buffer.from(`\ufeff${text}\r\n`, 'utf16le')),
  'blank lines': (text) => `\n \n${text}\n\n\n`,
  indentation: (text) => text.replace(/^/gm, '    '),
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  'a title': (text) => `8 queens, cut down to 4\n${text}`,
  'a title from a spreadsheet': (text) => `"Monday, first try";;;\n${text}`,
  'a code fence': (text) => `## Mine\n\n\`\`\`text\n${text}\n\`\`\`\n`,
  'a closing remark': (text) => `${text}\nTotal solutions: 2\n`,
  'lower case': (text) => text.toLowerCase(),
};

/** The numbers of the lines that were skipped, and of those that were taken as a header. */
export function unreadIn(text) {
  const { skipped, headers } = valueOf(readBoards(text, () => undefined));
  const linesIn = ({ listed }) => listed.map(({ line }) => line);
  return { skipped: linesIn(skipped), headers: linesIn(headers) };
}
