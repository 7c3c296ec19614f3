import { boardOfSquares } from './algebraic';
import { hasGutter } from './cells';
import { sizeInLabel, titleOf } from './label';
import type { Line } from './line';
import { Misread, quote, SIDE_BY_SIDE } from './misread';
import { QUEEN, rejectStraySymbol } from './picture';
import type { Scan } from './scan';

// A line that no reader took is passed over, unless it shows signs of a board that went wrong.

/** What was typed into a program, not what it printed. Yes: `$ ./queens 8`, `?- queens(8, Q).` No: `> 2413`. */
export function isPrompt({ text }: Line): boolean {
  return /^\s*(?:[\w.@:~/-]*\$ |(?:\| )?\?-|>>> |In ?\[\d+\]:|[\w*]+> |(?:PS )?[A-Z]:\\[^>]*>)/.test(text);
}

/** Refuses a line whose shape is one slip from a board's. Beside `2413`, yes: `213`, `24?3`. No: `92`, `0.01`, `120s`. */
export function rejectSlip(line: Line | undefined, model: Line | undefined): void {
  if (!line || !model || !/\d/.test(line.text) || /^\s*\d+\.\d+\s*$|[s%]\s*$/.test(line.text)) return;
  const [shape, good] = [line, model].map(({ text }) => text.trim().replace(/\d/g, '0'));
  let at = 0;
  while (at < good.length && good[at] === shape[at]) at++;
  const rests = (text: string): string[] => [text.slice(at), text.slice(at + 1)];
  if (good.length > 3 && rests(shape).some((rest) => rests(good).includes(rest)))
    throw new Misread(`${quote(line.text)} is neither a board nor a title.`, line.number);
}

/** Most squares are alike, beside a queen or set apart. Yes: `. . K Q`, `□ ■ □ □`. No: `Queue`, `====>`. */
function isDamagedRow({ items, text }: Line): boolean {
  const squares = items.join('');
  const isRow = squares.length === items.length || (items.length < 3 && QUEEN.test(text));
  if (!isRow || squares.length < 4 || squares.length > 64) return false;
  const alike = Math.max(...Array.from(squares, (square) => squares.split(square).length - 1));
  return 2 * alike >= squares.length && alike < squares.length;
}

/** Yes: `The other is 3 1 4 2`, `fen 2Q1/Q3/3Q/1Q2`, `2413 3142`. No: `Saved 01/02/2024`, `Try b4 or c4`. */
const BOARDS_AMONG_WORDS = [
  /\b(?:q?[a-z]?\d\d?[,; ]+){3}q?[a-z]?\d\d?\b|\b(?:[\dq]{1,5}\/){3}[\dq]+\b|^(?:\d{4,9} +)+\d{4,9}$/i,
  /(?:(?:\(\d\d?, ?\d\d?\)|\d\]? ?= ?\d\d?\b).{1,20}){2}(?:\(\d\d?, ?\d\d?\)|\d\]? ?= ?\d)/,
];

/** Takes a line that holds no board. One with words in it becomes the title. */
export function passOver(line: Line, scan: Scan): Line {
  if (line.tooLong) throw new Misread('This line is too long to be a board or a title.');
  if (line.isGap) return line;
  const text = line.text.trim();
  if (hasGutter(text) && /[q♛♕] [._·]|[._·] [q♛♕]/i.test(text)) throw new Misread(SIDE_BY_SIDE);
  if (isDamagedRow(line)) {
    rejectStraySymbol(line);
    throw new Misread(`${quote(text)} is neither a board nor a title.`);
  }
  if (BOARDS_AMONG_WORDS.some((board) => board.test(text)))
    throw new Misread(`${quote(text)} may hold a board. Put a colon between the words and the board.`);
  rejectSlip(line, scan.model);
  scan.passed = line;
  if (/^\d+ ?[x×] ?\d+ ?:$/i.test(text)) scan.head(boardOfSquares([], sizeInLabel(text)), titleOf(text));
  else if (/\p{L}|^#|×/u.test(text)) {
    scan.settle();
    scan.title = titleOf(text);
  }
  return line;
}
