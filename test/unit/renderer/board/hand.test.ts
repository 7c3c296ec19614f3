import { emptyPosition } from '@shared/board/position';
import { onBoard, squareName } from '@shared/board/square';
import { moveOf, NO_MARKS, replay, squaresHolding } from '@shared/play/move';
import { describe, expect, test } from 'vitest';
import { squareUnder } from '../../../../renderer/board/drag';
import { Hand } from '../../../../renderer/board/hand.svelte';
import { squareNamed } from '../../../support/boards';

const SIZE = 8;
const square = (name) => squareNamed(name, SIZE);

/** A point some way right of and below the middle of a square, in squares. */
const near = (name, right = 0, down = 0) => ({
  x: square(name).col + 0.5 + right,
  y: square(name).row + 0.5 + down,
});

function handWith(tool, puzzle = emptyPosition(SIZE)) {
  const moves = [];
  const surface = {
    size: SIZE,
    puzzle,
    marks: NO_MARKS,
    mark(changes) {
      moves.push(changes);
      surface.marks = replay([moveOf(changes, SIZE)], surface.marks);
    },
  };
  const hand = new Hand(surface, tool);
  const under = (point) => (onBoard(squareUnder(point), SIZE) ? squareUnder(point) : undefined);

  /** Presses at the first stop, goes straight to each of the others in so many `events`, and lets go. */
  function gesture(stops, { secondary = false, events = 40 } = {}) {
    const points = stops.map((stop) => (typeof stop === 'string' ? near(stop) : stop));
    const drag = hand.press(under(points[0]), secondary, points[0]);
    for (const [at, to] of points.slice(1).entries()) {
      const { x, y } = points[at];
      for (let event = 1; event <= events; event++) {
        const point = { x: x + ((to.x - x) * event) / events, y: y + ((to.y - y) * event) / events };
        drag.move(under(point), point);
      }
    }
    drag.drop(under(points.at(-1)));
  }
  const holding = (mark) =>
    squaresHolding(hand.marks, SIZE, mark)
      .map((each) => squareName(each, SIZE, 'chess'))
      .sort()
      .join(' ');
  return { hand, moves, gesture, holding, board: () => [holding('queen'), holding('cross')] };
}

describe('a click', () => {
  const [QUEEN, CROSS, EMPTY] = [
    ['d4', ''],
    ['', 'd4'],
    ['', ''],
  ];

  test.each([
    ['queen', false, [QUEEN, EMPTY, QUEEN]],
    ['queen', true, [CROSS, EMPTY, CROSS]],
    ['cross', false, [CROSS, QUEEN, EMPTY, CROSS]],
    ['cross', true, [QUEEN, EMPTY, QUEEN]],
    ['block', false, [CROSS, EMPTY, CROSS]],
    ['block', true, [CROSS, EMPTY, CROSS]],
  ])('with %s (right button: %s) goes round its marks', (tool, secondary, boards) => {
    const { gesture, board } = handWith(tool);
    for (const expected of boards) {
      gesture(['d4'], { secondary });
      expect(board()).toEqual(expected);
    }
  });

  test('by Enter follows the tool, and X still only crosses and erases', () => {
    const { hand, board } = handWith('cross');
    for (const expected of [CROSS, QUEEN, EMPTY, CROSS]) {
      hand.click(square('d4'));
      expect(board()).toEqual(expected);
    }
    hand.toggle(square('d4'), 'cross');
    expect(board()).toEqual(EMPTY);
  });

  test('that slips over the edge of its square is still a click', () => {
    const { gesture, board } = handWith('cross');
    for (const expected of [CROSS, QUEEN, EMPTY]) {
      gesture([near('d4', 0.45), near('d4', 0.65, 0.1)]);
      expect(board()).toEqual(expected);
    }
  });

  test('that wanders inside its square is still a click', () => {
    const { gesture, board } = handWith('queen');
    gesture([near('d4', -0.4, -0.4), near('d4', 0.4, 0.3), near('d4', -0.4, 0.45)]);
    expect(board()).toEqual(QUEEN);
  });

  test('shows a cross as it is pressed, and keeps it in sight under the second press', () => {
    const { hand, board } = handWith('cross');
    const first = hand.press(square('d4'), false);
    expect(board()).toEqual(CROSS);
    first.drop(square('d4'));
    hand.press(square('d4'), false);
    expect(board()).toEqual(CROSS);
  });
});

describe.each(['queen', 'cross'])('a drag with %s', (tool) => {
  test('crosses from an empty square and erases from a cross, each in one move that skips queens', () => {
    const { hand, gesture, board, moves } = handWith(tool);
    hand.toggle(square('c1'), 'queen');
    gesture(['a1', 'e1']);
    expect(board()).toEqual(['c1', 'a1 b1 d1 e1']);
    gesture(['b1', 'd1']);
    expect(board()).toEqual(['c1', 'a1 e1']);
    expect(moves).toHaveLength(3);
  });

  test('moves a queen', () => {
    const { hand, gesture, board } = handWith(tool);
    hand.toggle(square('c1'), 'queen');
    gesture(['c1', 'f5']);
    expect(board()).toEqual(['f5', '']);
  });

  test('crosses from a given queen', () => {
    const { gesture, board } = handWith(tool, { ...emptyPosition(SIZE), queens: [square('a1')] });
    gesture(['a1', 'a3']);
    expect(board()).toEqual(['', 'a2 a3']);
  });
});

describe.each([1, 3, 40])('a drag of %i events to a stretch', (events) => {
  const ROW_4 = 'a4 b4 c4 d4 e4 f4 g4 h4';

  test.each([
    ['stays on a row as it drifts', ['a4', 'h3'], ROW_4],
    ['stays on a column as it wobbles', ['b8', near('b6', 0.65), near('b3', -0.65)], 'b3 b4 b5 b6 b7 b8'],
    ['stays on a row that it starts at the edge of', [near('a4', 0, -0.48), near('h4', 0, -0.8)], ROW_4],
    ['stays on a diagonal', [near('a1', 0.2), near('d4', 0.3, 0.1)], 'a1 b2 c3 d4'],
    ['stays on the last row from below the board', ['a1', near('c1', 0, 0.8)], 'a1 b1 c1'],
    ['reaches the edge when it flies off the board', ['f4', near('h4', 3)], 'f4 g4 h4'],
    ['turns a corner', ['a4', 'c4', 'c2'], 'a4 b4 c2 c3 c4'],
    ['comes back along the next row', ['a4', 'c4', 'c3', 'a3'], 'a3 a4 b3 b4 c3 c4'],
    ['turns off a diagonal', ['a1', 'c3', 'e3'], 'a1 b2 c3 d3 e3'],
  ])('%s', (_, stops, crosses) => {
    const { gesture, holding } = handWith('queen');
    gesture(stops, { events });
    expect(holding('cross')).toBe(crosses);
  });
});

test('Block follows the pointer wherever it goes', () => {
  const { gesture, holding } = handWith('block');
  gesture([near('a4', 0, 0.3), near('e4', 0, 0.7)]);
  expect(holding('cross')).toBe('a4 b4 c3 c4 d3 e3');
});
