import { emptyPosition } from '@shared/board/position';
import { explain } from '@shared/puzzle/explain';
import { findHint } from '@shared/puzzle/hint';
import { expect, test } from 'vitest';
import { drawn, queensAt } from '../../../support/boards';
import { fresh } from '../../../support/player';

const wordsFor = (attempt, coordinates) => explain(findHint(attempt), attempt.puzzle.size, coordinates);
const freePlay = (size, queens, crosses = []) => ({ puzzle: emptyPosition(size), queens, crosses });

const medium = drawn('......', '...#..', '..#...', '....Q.', '......', '......');

test('an elimination names the squares that it would attack, and Where names none', () => {
  expect(wordsFor(fresh(medium))).toEqual({
    where: 'Look at row 4. It has two open squares: can you rule one out?',
    why: 'Column c has only two squares left, c6 and c2. A queen on a4 would attack both, so a4 stays empty.',
    steps: [],
    doIt: 'Cross out a4',
  });
});

test('once that square is crossed out, the queen follows', () => {
  expect(wordsFor({ ...fresh(medium), crosses: [{ row: 2, col: 0 }] })).toMatchObject({
    why: 'Row 4 needs a queen, and b4 is its only open square.',
    doIt: 'Place a queen on b4',
  });
});

test('squares and lanes can be named by index', () => {
  expect(wordsFor(fresh(medium), 'indices').why).toBe(
    'Column 2 has only two squares left, (0,2) and (4,2). A queen on (2,0) would attack both, so (2,0) stays empty.',
  );
});

test('a chain has a sentence for its start, each forced queen and its end', () => {
  const hard = drawn('#.....', '.....Q', '......', '......', '......', '#...#.');
  expect(wordsFor(fresh(hard))).toMatchInlineSnapshot(`
    {
      "doIt": "Cross out c1",
      "steps": [
        "Suppose a queen stands on c1.",
        "The queen on c1 attacks a3, c3 and e3, so row 3 has only b3 left. A queen must go there.",
        "The queens on b3 and c1 attack a4, a3 and a2, so column a has no square left for its queen.",
      ],
      "where": "Look at row 1. It has two open squares: can you rule one out?",
      "why": "A queen on c1 would force a queen on b3. That would leave column a with no open square, so c1 stays empty.",
    }
  `);
});

test('a conflict names its lane', () => {
  expect(wordsFor(freePlay(5, queensAt(0, -1, 2))).why).toBe(
    'The queen on c3 shares a diagonal with the queen on a5. Without the queen on c3, the board can be completed.',
  );
});

test('a queen that leads nowhere is refuted', () => {
  expect(wordsFor(freePlay(4, queensAt(-1, 1)))).toMatchInlineSnapshot(`
    {
      "doIt": "Lift the queen on b3",
      "steps": [
        "Suppose the queen on b3 stays.",
        "The queen on b3 attacks a4, b4 and c4, so row 4 has only d4 left. A queen must go there.",
        "The queens on d4 and b3 attack a2, b2, c2 and d2, so row 2 has no square left for its queen.",
      ],
      "where": "Take another look at row 3. Something there is in the way.",
      "why": "Keeping the queen on b3 would force a queen on d4. That would leave row 2 with no open square. Without the queen on b3, the board can be completed.",
    }
  `);
});

test('crosses that fill a row are a mistake', () => {
  expect(wordsFor(freePlay(1, [], queensAt(0)))).toMatchObject({
    why: 'Your crosses leave row 1 with no open square. Without the cross on a1, the board can be completed.',
    doIt: 'Erase the cross on a1',
  });
});

test('a free choice is called one', () => {
  // Two of the ten solutions of size 5 pass through every square.
  expect(wordsFor(freePlay(5, [])).why).toMatch(
    /is not forced, so the choice is yours\. 2 solutions from here pass/,
  );
});

test('with no move to make there is no button', () => {
  expect(wordsFor(freePlay(1, queensAt(0)))).toEqual({
    where: 'The board is solved.',
    why: 'The board is solved.',
    steps: [],
  });
});
