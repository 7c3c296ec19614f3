import { bech32m } from '@scure/base';
import { attackedBy } from '../board/conflict';
import type { Position } from '../board/position';
import { MAX_SIZE } from '../board/size';
import { allSquares, readingOrder, squareIndex, type Square } from '../board/square';
import { fail, ok, type Result } from '../result';

// An ID is the position written as one whole number, in Bech32m, whose checksum catches typos.

const ID_PREFIX = 'qs-';

/** Twice the length of the longest ID. */
const MAX_LENGTH = 700;

/** One digit of a number whose digits each have their own base. */
type Digit = readonly [value: bigint, base: bigint];

export function makeId({ size, queens, blocked }: Position): string {
  const digits: Digit[] = [
    [BigInt(size - 1), BigInt(MAX_SIZE)],
    ...choiceDigits(allSquares(size), queens, size),
    ...blockable(size, queens).flatMap((squares) => choiceDigits(squares, blocked, size)),
  ];
  const number = digits.reduceRight((higher, [value, base]) => higher * base + value, 0n);
  const words = Array.from(number.toString(32), (digit) => parseInt(digit, 32));
  return bech32m.encode('qs', words, false).replace('qs1', ID_PREFIX);
}

export function parseId(text: string): Result<Position> {
  const id = text.replace(/\s/g, '').toLowerCase();
  if (!id.startsWith(ID_PREFIX)) return fail(`A puzzle ID starts with "${ID_PREFIX}".`);
  const decoded = bech32m.decodeUnsafe(id.replace(ID_PREFIX, 'qs1'), MAX_LENGTH);
  const position = decoded?.prefix === 'qs' && positionFrom(decoded.words);
  return position ? ok(position) : fail('This puzzle ID is damaged: a character is wrong, missing or extra.');
}

/** Nothing for words that `makeId` would not write: a position has one ID. */
function positionFrom(words: readonly number[]): Position | undefined {
  let number = words.reduce((sum, word) => sum * 32n + BigInt(word), 0n);
  if (number.toString(32).length !== words.length) return undefined;
  const nextDigit = (base: bigint): bigint => {
    const value = number % base;
    number /= base;
    return value;
  };
  const size = Number(nextDigit(BigInt(MAX_SIZE))) + 1;
  const queens = readChoice(allSquares(size), nextDigit);
  const blocked = blockable(size, queens).flatMap((squares) => readChoice(squares, nextDigit));
  return number === 0n ? { size, queens, blocked: blocked.sort(readingOrder) } : undefined;
}

/** Puzzles rarely block an attacked square, so those cost next to nothing as a group of their own. */
function blockable(size: number, queens: readonly Square[]): Square[][] {
  const attacked = attackedBy({ size }, queens);
  const isQueen = memberOf(queens, size);
  const empty = allSquares(size).filter((square) => !isQueen(square));
  return [empty.filter((square) => !attacked(square)), empty.filter(attacked)];
}

/** How many of the squares are chosen, and the rank of that choice among all choices of so many. */
function choiceDigits(squares: readonly Square[], chosen: readonly Square[], size: number): Digit[] {
  const isChosen = memberOf(chosen, size);
  const count = squares.filter(isChosen).length;
  let rank = 0n;
  walkChoices(squares, count, (square, waysWithIt) => {
    if (!isChosen(square)) rank += waysWithIt;
    return isChosen(square);
  });
  return [
    [BigInt(count), BigInt(squares.length + 1)],
    [rank, binomial(squares.length, count)],
  ];
}

function readChoice(squares: readonly Square[], nextDigit: (base: bigint) => bigint): Square[] {
  const count = Number(nextDigit(BigInt(squares.length + 1)));
  let rank = nextDigit(binomial(squares.length, count));
  return walkChoices(squares, count, (_, waysWithIt) => {
    if (rank < waysWithIt) return true;
    rank -= waysWithIt;
    return false;
  });
}

/** Chooses `count` squares, telling `takes` how many of the choices that remain include each one. */
function walkChoices(
  squares: readonly Square[],
  count: number,
  takes: (square: Square, waysWithIt: bigint) => boolean,
): Square[] {
  const chosen: Square[] = [];
  let ways = binomial(squares.length, count);
  for (const [at, square] of squares.entries()) {
    const waysWithIt = (ways * BigInt(count - chosen.length)) / BigInt(squares.length - at);
    const taken = takes(square, waysWithIt);
    if (taken) chosen.push(square);
    ways = taken ? waysWithIt : ways - waysWithIt;
  }
  return chosen;
}

function binomial(total: number, count: number): bigint {
  let ways = 1n;
  for (let at = 0; at < count; at++) ways = (ways * BigInt(total - at)) / BigInt(at + 1);
  return ways;
}

function memberOf(squares: readonly Square[], size: number): (square: Square) => boolean {
  const indices = new Set(squares.map((square) => squareIndex(square, size)));
  return (square) => indices.has(squareIndex(square, size));
}
