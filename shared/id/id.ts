import { bech32m } from '@scure/base';
import { attackedBy } from '../board/conflict';
import type { Position } from '../board/position';
import { MAX_SIZE } from '../board/size';
import { allSquares, readingOrder, squareAt, squareIndex, type Square } from '../board/square';
import { fail, ok, type Result } from '../result';
import { choiceDigits, DigitReader, numberOf, plainDigit, type Digit } from './digits';
import { lookDigits, readLook } from './look';
import { readRegions, regionDigits } from './regions';

// An ID is the position written as one whole number, in Bech32m, whose checksum catches typos.

const ID_PREFIX = 'qs-';

/** No ID is as long, even with a title, and regions scattered at random over the largest board. */
export const MAX_ID_LENGTH = 1650;

export const DAMAGED_ID = 'This puzzle ID is damaged: a character is wrong, missing or extra.';

/** A number never starts with a zero, so one is free to say that the board has regions. */
const REGIONS_MARK = 0;

/** The same for a puzzle whatever its colours and title, so it is the puzzle's key. */
export function makeId(position: Position): string {
  return idWith(position, []);
}

/** The ID to show, copy or write, which also holds the puzzle's own colours and title if it has any. */
export function makeFullId(position: Position): string {
  return idWith(position, lookDigits(position));
}

function idWith({ size, queens, blocked, regions }: Position, look: readonly Digit[]): string {
  const number = numberOf([
    plainDigit(size - 1, MAX_SIZE),
    ...(regions ? regionDigits(regions, size) : []),
    ...squareDigits(allSquares(size), queens, size),
    ...blockable(size, queens).flatMap((squares) => squareDigits(squares, blocked, size)),
    ...look,
  ]);
  const words = Array.from(number.toString(32), (digit) => parseInt(digit, 32));
  return bech32m.encode('qs', regions ? [REGIONS_MARK, ...words] : words, false).replace('qs1', ID_PREFIX);
}

export function parseId(text: string): Result<Position> {
  const id = text.replace(/\s/g, '').toLowerCase();
  if (!id.startsWith(ID_PREFIX)) return fail(`A puzzle ID starts with "${ID_PREFIX}".`);
  const decoded = bech32m.decodeUnsafe(id.replace(ID_PREFIX, 'qs1'), MAX_ID_LENGTH);
  const position = decoded?.prefix === 'qs' && positionFrom(decoded.words, id);
  return position ? ok(position) : fail(DAMAGED_ID);
}

/** Nothing for words that `makeFullId` would not write. */
function positionFrom(words: readonly number[], id: string): Position | undefined {
  const hasRegions = words.length > 1 && words[0] === REGIONS_MARK;
  const number = words.reduce((sum, word) => sum * 32n + BigInt(word), 0n);
  if (number.toString(32).length !== words.length - Number(hasRegions)) return undefined;

  const digits = new DigitReader(number);
  const size = digits.plain(MAX_SIZE) + 1;
  const regions = hasRegions ? readRegions(digits, size) : undefined;
  if (regions && new Set(regions.map).size !== size) return undefined;
  const queens = digits.choice(size * size).map((index) => squareAt(index, size));
  const blocked = readBlocked(digits, size, queens);
  const bare = { size, queens, blocked, ...(regions && { regions }) };
  if (digits.done) return bare;
  const full = readLook(digits, bare);
  return full && makeFullId(full) === id ? full : undefined;
}

function readBlocked(digits: DigitReader, size: number, queens: readonly Square[]): Square[] {
  if (digits.done) return [];
  return blockable(size, queens)
    .flatMap((squares) => digits.choice(squares.length).map((place) => squares[place]))
    .sort(readingOrder);
}

/**
 * Puzzles rarely block an attacked square, so those cost next to nothing as a group of their own. The attacks
 * are Classic's on every kind of board.
 */
function blockable(size: number, queens: readonly Square[]): Square[][] {
  const attacked = attackedBy({ size }, queens);
  const isQueen = memberOf(queens, size);
  const groups: Square[][] = [[], []];
  for (const square of allSquares(size)) if (!isQueen(square)) groups[Number(attacked(square))].push(square);
  return groups;
}

function squareDigits(among: readonly Square[], chosen: readonly Square[], size: number): Digit[] {
  const isChosen = memberOf(chosen, size);
  return choiceDigits(among.length, new Set([...among.keys()].filter((place) => isChosen(among[place]))));
}

function memberOf(squares: readonly Square[], size: number): (square: Square) => boolean {
  const indices = new Set(squares.map((square) => squareIndex(square, size)));
  return (square) => indices.has(squareIndex(square, size));
}
