import { looksLikeSquare } from './algebraic';
import { hasGutter } from './cells';
import { titleOf } from './label';
import type { Line } from './line';
import { Misread, quote, sideBySide } from './misread';
import { QUEEN, rejectStraySymbol } from './picture';
import type { Scan } from './scan';

// A line that no reader took is passed over, unless it shows signs of a board that went wrong.

/** What was typed into a program, not what it printed. Yes: `$ ./queens 8`, `?- queens(8, Q).` No: `> 2413`. */
export function isPrompt({ text }: Line): boolean {
  return /^\s*(?:[\w.@:~/-]*\$ |\?-|>>> |In ?\[\d+\]:|[\w*]+> |(?:PS )?[A-Z]:\\[^>]*>)/.test(text);
}

/** Yes: `NaN,4,1,3`, `b4 d3 ? c1`. No: `8 queens, 92 solutions`, `8 92 15720 0.003`. */
function isListWithSlip({ items }: Line): boolean {
  const entries = items.filter((item) => /^-?\d\d?$/.test(item) || looksLikeSquare(item));
  return items.length > 3 && 4 * entries.length >= 3 * items.length;
}

/** Yes: `24?3`. No: `0.003`, `14,200`, `12:30`, `120s`. */
function isPackedListWithSlip({ text }: Line): boolean {
  return /^(?=.{4})\d*[^-\d\s.,:/x×%#()]\d*(?<!s)$/.test(text.trim());
}

/** Most squares are alike, beside a queen or set apart. Yes: `. . K Q`, `□ ■ □ □`. No: `Queue`, `====>`. */
function isRowWithSlip({ items, text }: Line): boolean {
  const squares = items.join('');
  if (squares.length < 4 || squares.length > 64) return false;
  const spaced = squares.length === items.length;
  if (!spaced && (items.length > 2 || !QUEEN.test(text))) return false;
  const alike = Math.max(...Array.from(squares, (square) => squares.split(square).length - 1));
  return 2 * alike >= squares.length && alike < squares.length;
}

/** Yes: `The other is 3 1 4 2`, `position fen 2Q1/Q3/3Q/1Q2`. No: `Saved 01/02/2024`, `Try b4 or c4`. */
const BOARDS_AMONG_WORDS = [
  /\b(?:\d\d?[,; ]+){3}\d\d?\b/,
  /\b(?:q?[a-z]\d\d?[,; ]+){3}q?[a-z]\d\d?\b/i,
  /\b(?:[\dq]{1,5}\/){3}[\dq]+\b/i,
  /(?:(?:\(\d\d?, ?\d\d?\)|\d\]? ?= ?\d\d?\b).{1,20}){2}(?:\(\d\d?, ?\d\d?\)|\d\]? ?= ?\d)/,
];

/** Takes a line that holds no board. One with words or numbers in it becomes the title. */
export function passOver(line: Line, scan: Scan): Line {
  if (line.tooLong) throw new Misread(line.number, 'This line is too long to be a board or a title.');
  if (line.isGap || isPrompt(line)) return line;
  const { number } = line;
  const text = line.text.trim();
  if (hasGutter(text) && /[q♛♕] [._·]|[._·] [q♛♕]/i.test(text)) throw sideBySide(number);
  if (isRowWithSlip(line) || isListWithSlip(line) || isPackedListWithSlip(line)) {
    rejectStraySymbol(text, number);
    throw new Misread(number, `${quote(text)} is neither a board nor a title.`);
  }
  if (BOARDS_AMONG_WORDS.some((board) => board.test(text)))
    throw new Misread(
      number,
      `${quote(text)} may hold a board. Put a colon between the words and the board.`,
    );
  if (/\p{L}|^#|×/u.test(text)) {
    scan.settle();
    scan.title = titleOf(text);
  }
  return line;
}
