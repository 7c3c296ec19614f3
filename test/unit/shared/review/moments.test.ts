import { readerOf } from '@shared/hint/words/phrases';
import { apply, seek, undo } from '@shared/play/game';
import { moveOf } from '@shared/play/move';
import { noteChange } from '@shared/play/timeline';
import { noteWin } from '@shared/play/win';
import { reviewOf } from '@shared/review/moments';
import { arrivalsOf } from '@shared/review/solve';
import { weakSpotOf } from '@shared/review/weak-spot';
import { momentText, stepName, weakSpotText } from '@shared/wording/review';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, squareNamed } from '../../../support/boards';
import { expectTrue } from '../../../support/claims';
import { puzzleGame } from '../../../support/games';
import { oracleSolutions } from '../../../support/oracle';
import { closed, finishes, plus, same } from '../../../support/player';
import { anyPuzzle } from '../../../support/puzzles';

/** Plays each `[ms, what, square]` and then the rest of the solution. Gives the game, and every board with its time. */
function play(puzzle, script) {
  const [solution] = oracleSolutions(puzzle);
  let game = puzzleGame(puzzle);
  const boards = [{ time: 0, queens: [], crosses: [] }];
  const holding = (mark) =>
    [...game.marks].flatMap(([at, held]) =>
      held === mark ? { row: Math.floor(at / puzzle.size), col: at % puzzle.size } : [],
    );
  function act(ms, what, square) {
    const before = { ...game, elapsedMs: game.elapsedMs + ms };
    const after = what === 'undo' ? undo(before) : apply(before, moveOf({ [what]: [square] }, puzzle.size));
    if (game.win || after === before) return;
    game = noteChange(before, noteWin(after, { at: 1, day: '2027-01-01' }));
    boards.push({ time: game.elapsedMs, queens: holding('queen'), crosses: holding('cross') });
  }
  for (const step of script) act(...step);
  for (const queen of holding('queen')) if (solution[queen.row] !== queen.col) act(1000, 'empty', queen);
  solution.forEach((col, row) => act(1000, 'queen', { row, col }));
  return { game, boards, solution };
}

const seconds = (text) => text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
const sentences = (review) =>
  review.moments.map((moment) => momentText(moment, review, readerOf(review.puzzle).names));

test('every sentence of a review is true of the board at its moment', () => {
  const solves = anyPuzzle(8).chain(({ position }) => {
    const [solution] = oracleSolutions(position);
    const line = fc.nat(position.size - 1);
    const ms = fc.integer({ min: 0, max: 40 }).map((each) => each * 500);
    const anything = fc.tuple(
      ms,
      fc.constantFrom('queen', 'cross', 'cross', 'empty', 'pencil', 'undo'),
      fc.record({ row: line, col: line }),
    );
    const right = fc.tuple(ms, line).map(([wait, row]) => [wait, 'queen', { row, col: solution[row] }]);
    return fc.tuple(fc.constant(position), fc.array(fc.oneof(anything, right), { maxLength: 25 }));
  });
  const seen = new Set();
  fc.assert(
    fc.property(solves, ([puzzle, script]) => {
      const { game, boards, solution } = play(puzzle, script);
      const review = reviewOf(game);
      const isRight = ({ row, col }) => solution[row] === col;
      const hasMistake = ({ queens, crosses }) => !queens.every(isRight) || crosses.some(isRight);
      const stood = boards.slice(1).map(({ time }, at) => time - boards[at].time);

      sentences(review).forEach((text, at) => {
        const moment = review.moments[at];
        const board = boards[moment.step];
        seen.add(moment.kind);
        expect(seconds(stepName(review, moment.step))).toBe(Math.floor(board.time / 1000));
        if (moment.kind === 'think') {
          expect(stood[moment.step]).toBe(Math.max(...stood));
          expect(seconds(/for ([\d:]+)/.exec(text)[1])).toBe(Math.floor(stood[moment.step] / 1000));
          expect(text.includes('mistake')).toBe(hasMistake(board));
          expectTrue(moment.hint, { puzzle, ...board }, [solution]);
        } else if (moment.kind === 'slip') {
          const [, mark, name, span] = /^A wrong (\w+) stood on (\w+) for ([\d:]+)\.$/.exec(text);
          const square = squareNamed(name, puzzle.size);
          const holds = (each) =>
            each[mark === 'queen' ? 'queens' : 'crosses'].some((one) => same(one, square));
          const gone = boards.slice(moment.step).find((each) => !holds(each));
          expect([holds(boards[moment.step - 1]), holds(board), isRight(square)]).toEqual([
            false,
            true,
            mark === 'cross',
          ]);
          expect(seconds(span)).toBe(Math.floor((gone.time - board.time) / 1000));
          // Before it, no mistake stood for two seconds.
          expect(
            boards.slice(0, moment.step).filter((each, step) => hasMistake(each) && stood[step] >= 2000),
          ).toEqual([]);
        } else {
          const isForced = ({ queens, crosses }) =>
            finishes(closed(plus(puzzle, ...queens), crosses), 'none');
          const sound = boards.slice(0, moment.step).findLast((each) => !hasMistake(each));
          expect([hasMistake(board), isForced(board)]).toEqual([false, true]);
          if (sound && sound.queens.length + puzzle.queens.length < puzzle.size - 1)
            expect(isForced(sound)).toBe(false);
        }
      });
    }),
    { numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['forced', 'slip', 'think']);
});

/** Row 4 has only a4 and b4, which a5 and b5 attack. */
const CROSSFIRE = drawn('......', '...#..', '..#...', '....Q.', '......', '......');
const on = (name) => squareNamed(name, 6);
const STALLED = [
  [71_000, 'cross', on('a5')],
  [500, 'cross', on('b5')],
];

test('a review names the longest think, the wrong mark that was undone, and the forced ending', () => {
  const { game } = play(CROSSFIRE, [...STALLED, [1000, 'queen', on('a1')], [20_000, 'undo']]);
  expect(sentences(reviewOf(game))).toEqual([
    'You looked at this board for 1:11. The easiest step was Crossfire.',
    'From here, every queen was forced.',
    'A wrong queen stood on a1 for 0:20.',
  ]);
});

test('a cross that is only a click on the way to a queen is no mistake', () => {
  const { game } = play(CROSSFIRE, [...STALLED, [1000, 'cross', on('f5')], [200, 'queen', on('f5')]]);
  expect(reviewOf(game).moments.map(({ kind }) => kind)).toEqual(['think', 'forced']);
  expect(arrivalsOf(reviewOf(game)).map(({ step }) => step)).toEqual([4, 5, 6, 7, 8]);
});

test('Show a solution and its Undo do not move the step at which a queen came', () => {
  const moves = [{ queen: [1] }, { queen: [7] }, { shown: [1, 7, 8, 14] }, { empty: [8, 14], queen: [1, 7] }];
  expect(arrivalsOf({ moves: [...moves, { queen: [14] }, { queen: [8] }] })).toEqual([
    { index: 1, step: 1 },
    { index: 7, step: 2 },
    { index: 14, step: 5 },
    { index: 8, step: 6 },
  ]);
});

test('a wrong mark that is gone within two seconds is no slip, whatever came between', () => {
  const { game } = play(CROSSFIRE, [
    [1000, 'queen', on('a1')],
    [300, 'cross', on('a5')],
    [300, 'empty', on('a1')],
  ]);
  expect(reviewOf(game).moments.map(({ kind }) => kind)).not.toContain('slip');
});

test('a game from before timelines replays in order, without times, and no further than its win', () => {
  const { game } = play(CROSSFIRE, [[5000, 'queen', on('a1')], ...STALLED]);
  const old = { ...apply(game, { cross: [0] }), timeline: { moves: [], times: [] } };
  const review = reviewOf(old);
  expect([review.moves, review.times]).toEqual([game.moves, undefined]);
  expect(sentences(review)[0]).toBe('A wrong queen stood on a1 for 3 moves.');
  expect(stepName(review, 2)).toBe('Move 2');

  const begun = seek({ ...old, win: null }, game.cursor - 1);
  const finished = noteChange(begun, noteWin(apply(begun, game.moves.at(-1)), { at: 1, day: '2027-01-01' }));
  expect(reviewOf(finished)).toMatchObject({ moves: game.moves, times: undefined });
});

test('the costliest technique is named only when five puzzles and three stalls speak for it', () => {
  const stalled = () => play(CROSSFIRE, STALLED).game;
  const quick = () => play(CROSSFIRE, []).game;
  const hinted = () => ({ ...quick(), help: [{ kind: 'hint', technique: 'crossfire' }] });
  const mistaken = () =>
    play(CROSSFIRE, [
      [0, 'queen', on('a1')],
      [90_000, 'undo'],
    ]).game;
  const spotIn = (...makers) => weakSpotOf(makers.map((make) => make()));
  expect(spotIn(stalled, stalled, stalled, stalled)).toBeUndefined();
  expect(spotIn(stalled, stalled, quick, mistaken, mistaken)).toBeUndefined();
  // Eight hints in one puzzle outweigh the three stalls, so Crossfire has not cost most.
  const lost = () => ({ ...quick(), help: Array(8).fill({ kind: 'hint', technique: 'what-if' }) });
  expect(spotIn(stalled, stalled, stalled, quick, lost)).toBeUndefined();
  expect(weakSpotText(spotIn(stalled, stalled, hinted, quick, quick))).toBe(
    'Crossfire has cost you most in your last 5 puzzles: 2:22 of looking and 1 hint.',
  );
});
