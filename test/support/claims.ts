import { queensOf } from '@shared/board/position';
import { pictureOfHint } from '@shared/hint/hint-picture';
import { hintWords } from '@shared/hint/words/hint';
import { readerOf } from '@shared/hint/words/phrases';
import { expect } from 'vitest';
import { squareNamed } from './boards';
import { attacks, solves } from './oracle';
import {
  attackersOfAll,
  closed,
  freeHouses,
  isOpen,
  lacksQueen,
  liesIn,
  openIn,
  plus,
  ruledOutByCovers,
  RULED_OUT,
  same,
  squaresOf,
  without,
} from './player';

// Tests a hint's move, words and picture against the board that the player sees.

const expectWithin = (squares, others) => expect(without(squares, others)).toEqual([]);

function expectSame(squares, others) {
  expectWithin(squares, others);
  expectWithin(others, squares);
}

const SQUARE = /\b[a-z]\d+\b/g;
const HOUSE = '([Rr]ow \\d+|[Cc]olumn [a-z]|[Rr]egion [A-Z])';
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const squaresNamed = (text, size) => (text.match(SQUARE) ?? []).map((name) => squareNamed(name, size));

/** Reads "rows 5 and 6", "region B" and "column c and the a1–h8 diagonal". */
function zonesNamed(text, size) {
  const labelled = [
    ...text.matchAll(/(row|column|region)s? ((?:(?:\d+|[a-zA-Z])\b(?:, | and )?)+)/gi),
  ].flatMap(([, noun, labels]) =>
    labels.match(/\b(\d+|[a-zA-Z])\b/g).map((label) => {
      const kind = noun.toLowerCase();
      return { kind, index: kind === 'row' ? size - Number(label) : label.toUpperCase().charCodeAt(0) - 65 };
    }),
  );
  const diagonals = (text.match(/\w+–\w+/g) ?? []).map((ends) => {
    const [a, b] = squaresNamed(ends, size);
    return a.row - a.col === b.row - b.col
      ? { kind: 'diagonal', index: a.row - a.col }
      : { kind: 'antiDiagonal', index: a.row + a.col };
  });
  return [...labelled, ...diagonals];
}

/** Reads each sentence as a player would, and fails on one that is false of the board or that it cannot read. */
function expectSentences(text, { board, attempt, picture, solutions }) {
  const squares = (words) => squaresNamed(words, board.size);
  const zones = (words) => zonesNamed(words, board.size);
  const fitting = (position) => solutions.filter((solution) => solves(solution, position));
  const onScreen = closed(plus(attempt.puzzle, ...attempt.queens), attempt.crosses);
  const mentioned = [];
  let [supposing, out] = [board, []];

  function opensOf(house, position = board) {
    expect(lacksQueen(zones(house)[0], position)).toBe(true);
    return openIn(zones(house)[0], position);
  }
  function force(queen) {
    expect(freeHouses(supposing).some(({ open }) => open.length === 1 && same(open[0], queen))).toBe(true);
    supposing = plus(supposing, queen);
  }
  const expectEmpty = () => {
    expect(out).not.toEqual([]);
    for (const square of out) expect(fitting(plus(board, square))).toEqual([]);
  };

  const readings = {
    '^Take (.+) as gone': (pieces) =>
      expectSame(squares(pieces), [...picture.gone.queens, ...picture.gone.crosses]),
    [`^${HOUSE} needs a queen, and (\\w+) is its only`]: (house, square) =>
      expect(opensOf(house)).toEqual(squares(square)),
    [`^${HOUSE} has only (\\w+) open squares?, (.+)`](house, count, list) {
      mentioned.push(squares(list));
      expect(opensOf(house)).toEqual(squares(list));
      expect(NUMBERS[squares(list).length] ?? String(squares(list).length)).toBe(count);
    },
    '^A queen on (.+) would attack (?:it|both|all)'(list) {
      out = squares(list);
      expectWithin(out, attackersOfAll(mentioned[0], board));
    },
    '^There are (\\w+) ways to place their queens, and each way attacks (.+)'(count, list) {
      const ways = mentioned[0].flatMap((a) =>
        mentioned[1].filter((b) => same(a, b) || !attacks(a, b, board)).map((b) => [a, b]),
      );
      expect(NUMBERS[ways.length]).toBe(count);
      out = squares(list);
      for (const way of ways)
        for (const square of out) expect(way.some((queen) => attacks(queen, square, board))).toBe(true);
    },
    '^The open squares of (.+) all lie within (.+)'(houses, covers) {
      expect(zones(covers)).toHaveLength(zones(houses).length);
      expect(zones(houses).every((house) => lacksQueen(house, board))).toBe(true);
      const opened = zones(houses).map((house) => ({ open: openIn(house, board) }));
      out = ruledOutByCovers(opened, zones(covers), board);
      expectWithin(
        zones(`${houses} ${covers}`).flatMap((zone) => squaresOf(zone, board)),
        picture.lit,
      );
    },
    'will fill .+, so every other square there stays empty': expectEmpty,
    '^That rules out (.+)': (list) => expectWithin(squares(list), out),
    '^(?:That square stays|Those squares stay|So \\w+ stays) empty': expectEmpty,
    '^A queen on (\\w+) would force (.+)'(supposed, forced) {
      out = squares(supposed);
      expect(isOpen(out[0], board)).toBe(true);
      supposing = plus(board, ...out);
      squares(forced).forEach(force);
    },
    '^Your crosses would force (.+)': (forced) => squares(forced).forEach(force),
    [`leave ${HOUSE} with no open square`]: (house) => expect(opensOf(house, supposing)).toEqual([]),
    '^The queens on (.+) share (.+)'(pair, zone) {
      const [a, b] = squares(pair);
      expectWithin([a, b], board.queens);
      expect(attacks(a, b, board)).toBe(true);
      for (const house of zones(zone))
        expect([a, b].every((queen) => liesIn(house, queen, board))).toBe(true);
    },
    '^Remove (.+), and the board can be completed'(pieces) {
      expectSame(squares(pieces), picture.flagged);
      expectWithin(picture.flagged, [...attempt.queens, ...attempt.crosses]);
      const [queens, crosses] = [attempt.queens, attempt.crosses].map((own) => without(own, picture.flagged));
      expect(fitting(closed(plus(attempt.puzzle, ...queens), crosses))).not.toEqual([]);
    },
    '^Remove (.+), and none of your own queens is in conflict'(pieces) {
      const { queens } = plus(attempt.puzzle, ...without(attempt.queens, squares(pieces)));
      expect(
        without(queens, attempt.puzzle.queens).some((a) =>
          queens.some((b) => a !== b && attacks(a, b, board)),
        ),
      ).toBe(false);
    },
    'no solution keeps all your queens': () =>
      expect(fitting(plus(attempt.puzzle, ...attempt.queens))).toEqual([]),
    'no solution fits all your crosses': () => expect(fitting(onScreen)).toEqual([]),
    [`^The queen in ${HOUSE} is not forced`]: (house) =>
      expect(new Set(fitting(board).map((solution) => solution[zones(house)[0].index])).size).toBeGreaterThan(
        1,
      ),
    '^A queen on (\\w+) leads to ([\\d,]+) solution': (square, count) =>
      expect(fitting(plus(board, ...squares(square)))).toHaveLength(Number(count.replaceAll(',', ''))),
    'comes from a search': () => expect(RULED_OUT.hard(board)).toEqual([]),
    '^The only solution from here has a queen on (\\w+)'(square) {
      expect(fitting(board)).toHaveLength(1);
      expectWithin(squares(square), queensOf(fitting(board)[0]));
    },
    '^The board is solved': () =>
      expect([board.queens.length, fitting(board).length]).toEqual([board.size, 1]),
    '^This board has no solution': () => expect(solutions).toEqual([]),
  };
  for (const sentence of text.split(/\.(?: |$)/).filter(Boolean)) {
    const reading = Object.entries(readings).find(([form]) => new RegExp(form).test(sentence));
    expect(reading, sentence).toBeDefined();
    reading[1](...new RegExp(reading[0]).exec(sentence).slice(1));
  }
}

/** A step's words name only what its picture shows, and its house has just what the step says is left. */
function expectStep(text, picture, board) {
  const supposed = picture.queens.map(({ square }) => square);
  expectWithin(squaresNamed(text, board.size), [
    ...supposed,
    ...picture.ringed,
    ...picture.crosses,
    ...picture.flagged,
  ]);
  const [, house, left] = new RegExp(`${HOUSE} has (?:only (\\w+)|no square) left`).exec(text) ?? [];
  if (!house) return;
  const last = squaresNamed(left ?? '', board.size);
  const [zone] = zonesNamed(house, board.size);
  expect(openIn(zone, plus(board, ...without(supposed, last)))).toEqual(last);
  expectSame(picture.framed, squaresOf(zone, board));
}

function expectPicture({ ringed, crosses, queens, attacks: lines, lit }, board) {
  const marked = [...ringed, ...crosses, ...queens.map(({ square }) => square)];
  expect(marked.filter((square) => !isOpen(square, board))).toEqual([]);
  expect(lines.filter(({ by, square }) => same(by, square) || !attacks(by, square, board))).toEqual([]);
  // A line must be a queen's move, even between two squares of one region.
  expect(lines.filter(({ by, square }) => !attacks(by, square))).toEqual([]);
  if (lit.length > 0) expectWithin(marked, lit);
}

/** `solutions` is the oracle's list for the puzzle. */
export function expectTrue(hint, attempt, solutions) {
  const { puzzle } = attempt;
  const picture = pictureOfHint(hint, puzzle, 'why');
  const { gone } = picture;
  const board = closed(
    plus(puzzle, ...without(attempt.queens, gone.queens)),
    without(attempt.crosses, gone.crosses),
  );
  const words = hintWords(hint, readerOf(puzzle));

  expect(words.why.startsWith('Take ')).toBe(gone.queens.length > 0);
  expectSentences(words.why, { board, attempt, picture, solutions });
  expectPicture(picture, board);
  words.steps.forEach((text, step) => {
    expectStep(text, pictureOfHint(hint, puzzle, 'why', step), board);
    expectPicture(pictureOfHint(hint, puzzle, 'why', step), board);
  });
  const looked = zonesNamed(words.where, puzzle.size).flatMap((zone) => squaresOf(zone, puzzle));
  expectSame(pictureOfHint(hint, puzzle, 'where').lit, looked);

  const through = (square) => solutions.filter((solution) => solves(solution, plus(board, square)));
  if (hint.action === 'cross') expect(hint.squares.flatMap(through)).toEqual([]);
  if (hint.action === 'place') expect(through(hint.squares[0])).not.toEqual([]);
  if (hint.kind === 'pattern') expectSame(picture.crosses, hint.squares);
}
