import { freshAttempt } from '@shared/board/attempt';
import { solvedPosition } from '@shared/board/position';
import { SYMMETRIES, turnPosition } from '@shared/board/symmetry';
import { generate } from '@shared/generate/generate';
import { makeId } from '@shared/id/id';
import { givesAway, turnsOf } from '@shared/library/giving-away';
import { restart, undo } from '@shared/play/game';
import { updateBetween } from '@shared/play/game-update';
import { helpText } from '@shared/wording/result';
import { describe, expect, test } from 'vitest';
import { withGate } from '../../../../electron/ipc/gate';
import { saved, won } from '../../../support/games';
import { oracleSolutions } from '../../../support/oracle';
import { settled, startPlaying } from '../../../support/playing';

const puzzleOf = (kind, seed = 'gate') => generate({ kind, size: 6, level: 'easy', seed }).value.position;
const kindsOf = ({ current }) => current.game.help.map(({ kind }) => kind);
const search = (app, position) => app.answer('walkSolutions', { position, skip: 0, count: 1 });

/** The puzzle with one more queen, who attacks no other. */
function withAQueen(puzzle) {
  const [solution] = oracleSolutions(puzzle, 1);
  const row = solution.findIndex((_, at) => puzzle.queens.every((queen) => queen.row !== at));
  return { ...puzzle, queens: [...puzzle.queens, { row, col: solution[row] }] };
}

function relettered({ regions, ...board }) {
  return regions
    ? { ...board, regions: { ...regions, map: regions.map.map((region) => 9 - region) } }
    : board;
}

async function playing(puzzle) {
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt(puzzle), from: 'id' });
  return app;
}

describe.each(['classic', 'no-touching'])('a %s puzzle', (kind) => {
  const puzzle = puzzleOf(kind);

  test.each(SYMMETRIES)(
    "is checked by the editor's verdict on a copy with a queen, after %s",
    async (turn) => {
      const app = await playing(puzzle);
      await app.answer('assess', relettered(turnPosition(puzzle, turn)));
      await app.answer('assess', withAQueen(puzzleOf(kind, 'another')));
      expect(kindsOf(app)).toEqual([]);
      await app.answer('assess', relettered(turnPosition(withAQueen(puzzle), turn)));
      app.solve();
      expect(helpText(app.current.game)).toBe('with Check');
    },
  );

  test('is given away while it waits in the list, but not by a verdict on itself', async () => {
    const app = await playing(puzzle);
    const { id } = app.current.game;
    app.opener.free(8);
    await app.answer('assess', puzzle);
    await search(app, turnPosition(puzzle, 'flip'));
    await app.opener.open({ stored: id });
    expect(kindsOf(app)).toEqual(['answer']);
  });

  test('is given away by winning a flipped copy, before or after it is begun', async () => {
    const app = await playing(turnPosition(puzzle, 'flip'));
    app.solve();
    expect(app.current.game.win.helped).toBe(false);
    await app.opener.open({ board: freshAttempt(puzzle), from: 'id' });
    expect(kindsOf(app)).toEqual(['earlier']);
  });

  test('is checked by opening a copy in which a queen of mine is given', async () => {
    const app = await playing(puzzle);
    const { id } = app.current.game;
    await app.opener.open({ board: freshAttempt(withAQueen(puzzle)), from: 'text' });
    expect(kindsOf(app)).toEqual([]);
    await app.opener.open({ stored: id });
    expect(kindsOf(app)).toEqual(['check']);
  });

  test('has the help that a flipped copy is given', async () => {
    const app = await playing(puzzle);
    const { id } = app.current.game;
    await app.opener.open({ board: freshAttempt(turnPosition(puzzle, 'flip')), from: 'id' });
    app.assistant.showSolution();
    await settled();
    await app.opener.open({ stored: id });
    expect(kindsOf(app)).toEqual(['solution']);
  });

  test('is given away by itself while it is unsolved, and by no other', async () => {
    const app = await playing(puzzle);
    expect([puzzle, puzzleOf(kind, 'another')].map((board) => givesAway(board, app.current.game))).toEqual([
      true,
      false,
    ]);
    app.solve();
    expect(givesAway(puzzle, app.current.game)).toBe(false);
  });
});

test('journey boards that happen to be turns of each other share no help', async () => {
  const app = await startPlaying();
  await app.opener.open({ step: 5 });
  app.put('cross', 'a1');
  const fifth = app.current.puzzle;
  await app.opener.open({ step: 4 });
  expect(turnsOf(app.current.puzzle).map(makeId)).toContain(makeId(fifth));
  await app.answer('hint', app.current.attempt);
  app.solve();
  await app.opener.open({ step: 5 });
  expect(kindsOf(app)).toEqual([]);
});

test('watching the search again is help in a new game with the same board', async () => {
  const app = await startPlaying();
  for (const size of [5, 5]) {
    app.opener.free(size);
    app.put('queen', 'a1');
    app.searchChoice.consent();
    await app.searchChoice.open({ algorithm: 'scan', position: app.current.position });
    expect(kindsOf(app)).toEqual(['answer']);
  }
});

test('the same regions under the other rule are another puzzle', async () => {
  const puzzle = puzzleOf('no-touching');
  const app = await playing(puzzle);
  await search(app, { ...puzzle, regions: { ...puzzle.regions, kind: 'regions' } });
  expect(kindsOf(app)).toEqual([]);
});

test('a printed answer is help once it is saved, in a paused game too', async () => {
  const app = await playing(puzzleOf('regions'));
  const answersOf = [app.current.puzzle];
  app.current.togglePause();
  await app.answer('savePdf', { answersOf: [] });
  app.dialogs.savePdf = async () => undefined;
  await app.answer('savePdf', { answersOf });
  expect(kindsOf(app)).toEqual([]);
  app.dialogs.savePdf = async () => 'Puzzles.pdf';
  await app.answer('savePdf', { answersOf });
  expect(kindsOf(app)).toEqual(['answer']);
});

test('in free play, a search is help only where it could give something away', async () => {
  const app = await startPlaying();
  const { current } = app;
  await search(app, current.position);
  app.put('queen', 'a1');
  await search(app, { ...current.puzzle, queens: [app.square('c1')] });
  app.put('queen', 'b2');
  await search(app, current.position);
  current.change(undo);
  app.solve();
  await search(app, current.position);
  expect(kindsOf(app)).toEqual([]);

  current.change(restart);
  app.put('queen', 'd1');
  await search(app, current.position);
  app.solve();
  expect(current.game).toMatchObject({ help: [{ kind: 'other' }], win: { helped: false } });
  expect(current.game.found).toHaveLength(1);
});

test('help outside Play is announced', async () => {
  const app = await playing(puzzleOf('regions'));
  app.shell.show('solutions');
  await search(app, app.current.puzzle);
  expect(app.shell.notices).toMatchObject([{ text: expect.stringContaining('counts as help') }]);
});

test('the win says what help was taken, and a hint that is shown again counts once', async () => {
  const app = await playing(puzzleOf('regions'));
  const hint = async () => {
    app.assistant.pressHint();
    await settled();
    app.assistant.dismiss();
  };
  await hint();
  await hint();
  await app.opener.open({ practice: { technique: 'confined', kind: 'regions' } });
  await app.opener.backToGame();
  await hint();
  app.assistant.showSolution();
  await settled();
  app.current.change(undo);
  app.solve();
  expect(helpText(app.current.game)).toBe('with 1 hint and a shown solution');
});

test('a window that has not yet heard of help cannot save it away, or win without it', async () => {
  const app = await playing(puzzleOf('regions'));
  const unaware = app.current.game;
  await app.answer('hint', app.current.attempt);
  const [solution] = oracleSolutions(unaware.puzzle, 1);
  const update = updateBetween(undefined, won(unaware, solution));
  await app.answer('saveGame', update);
  await app.answer('saveGame', update);
  expect(app.store.games.load(unaware.id)).toMatchObject({ help: [{ kind: 'hint' }], win: { helped: true } });
});

test("a friend's moves are help in my own game, beside my own hints", async () => {
  const [friend, me] = [await playing(puzzleOf('regions')), await playing(puzzleOf('regions'))];
  const { id } = me.current.game;
  await me.answer('hint', me.current.attempt);
  friend.put('cross', 'a1');
  await me.opener.open({ file: saved(friend.current.game) });
  await me.opener.open({ stored: id });
  expect(kindsOf(me)).toEqual(['hint', 'earlier']);
});

test('a board from a solution, or one that brings queens, is helped from the start', async () => {
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt(puzzleOf('classic')), from: 'solution' });
  expect(kindsOf(app)).toEqual(['answer']);
  const board = { ...freshAttempt(puzzleOf('regions')), queens: [{ row: 0, col: 0 }] };
  await app.opener.open({ board, from: 'text' });
  expect(kindsOf(app)).toEqual(['head-start']);
});

test.each([
  ['rivalSolutions', (position) => position],
  ['finishPuzzle', (position) => ({ position, level: 'easy', seed: '' })],
  ['lookUpCount', (position) => ({ position })],
  ['countSolutions', (position) => ({ position })],
  ['solutionsFrom', (position) => ({ position, number: 1, count: 1 })],
  ['randomSolution', (position) => ({ position })],
  ['exportSolutions', (position) => ({ position, format: 'json', first: 1, count: 1 })],
  ['print', (position) => ({ answersOf: [position] })],
])('the reply to %s is a look at the answer', async (name, inputOf) => {
  const app = await playing(puzzleOf('classic'));
  const gated = withGate({ [name]: ({ position }) => position }, app.library);
  await gated[name](inputOf(app.current.puzzle), { signal: new AbortController().signal });
  expect(kindsOf(app)).toEqual(['answer']);
});

test('the win names Rewind, and counts different hints one by one', async () => {
  const app = await playing(puzzleOf('regions'));
  // Three presses make the hint's move, and the fourth asks for the next.
  for (let press = 0; press < 4; press++) app.assistant.pressHint();
  await settled();
  app.assistant.rewind();
  await settled();
  app.solve();
  expect(helpText(app.current.game)).toBe('with 2 hints and Rewind');
});

test('checking a board that I have solved is no help, so free play goes on collecting', async () => {
  const app = await startPlaying();
  app.solve();
  await app.answer('check', app.current.attempt);
  expect(kindsOf(app)).toEqual([]);
});

test('a verdict is a check of added blocks, but not of a board that lacks blocks or has a conflict', async () => {
  const puzzle = { size: 6, queens: [{ row: 0, col: 1 }], blocked: [{ row: 2, col: 2 }] };
  const app = await playing(puzzle);
  await app.answer('assess', { ...puzzle, queens: [...puzzle.queens, { row: 0, col: 4 }] });
  await search(app, { ...puzzle, blocked: [] });
  expect(kindsOf(app)).toEqual([]);
  await app.answer('assess', { ...puzzle, blocked: [...puzzle.blocked, { row: 3, col: 3 }] });
  expect(kindsOf(app)).toEqual(['check']);
});

test('counting the solutions of a picture of the puzzle tells none of them, and is no help', async () => {
  const puzzle = puzzleOf('no-touching');
  const app = await playing(puzzle);
  expect(await app.answer('tallySolutions', puzzle)).toEqual({ count: 1, exact: true });
  expect(kindsOf(app)).toEqual([]);
  await app.answer('tallySolutions', withAQueen(puzzle));
  expect(kindsOf(app)).toEqual(['check']);
});

test('a board that comes solved wins nothing without help', async () => {
  expect(kindsOf(await playing(solvedPosition([1, 3, 0, 2])))).toEqual(['head-start']);
});

test('a puzzle that has had a hint and no move is kept, so that the hint is not forgotten', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: { kind: 'regions', size: 6, level: 'easy' } });
  const { puzzle } = app.current;
  await app.answer('hint', app.current.attempt);
  app.opener.free(8);
  await app.opener.open({ board: freshAttempt(puzzle), from: 'id' });
  expect(kindsOf(app)).toEqual(['hint']);
});

test('a reply that is cancelled before it arrives is no help', async () => {
  const app = await playing(puzzleOf('classic'));
  const call = new AbortController();
  const gated = withGate({ check: () => call.abort() }, app.library);
  await expect(gated.check(app.current.attempt, call)).rejects.toThrow('aborted');
  expect(kindsOf(app)).toEqual([]);
});

test('a hint in a replay leaves the first win on my own', async () => {
  const puzzle = puzzleOf('classic');
  const app = await playing(puzzle);
  const { id } = app.current.game;
  app.solve();
  await app.opener.open({ board: freshAttempt(puzzle), from: 'id' });
  await app.answer('hint', app.current.attempt);
  await app.opener.open({ stored: id });
  expect(kindsOf(app)).toEqual([]);
});

test('help that a copy inherits does not come back as more help', async () => {
  const puzzle = puzzleOf('classic');
  const app = await playing(puzzle);
  const { id } = app.current.game;
  await app.answer('hint', app.current.attempt);
  await app.library.games();
  await app.opener.open({ board: freshAttempt(turnPosition(puzzle, 'flip')), from: 'id' });
  expect(kindsOf(app)).toEqual(['earlier']);
  await app.opener.open({ stored: id });
  expect(kindsOf(app)).toEqual(['hint']);
});

test('a win leaves on the list an earlier won game in which I am playing on', async () => {
  const puzzle = puzzleOf('classic');
  const app = await playing(puzzle);
  const { id } = app.current.game;
  app.solve();
  app.current.change(undo);
  await app.opener.open({
    board: { ...freshAttempt(puzzle), queens: app.current.attempt.queens },
    from: 'id',
  });
  app.solve();
  expect((await app.answer('listGames', { count: 9, keep: [] })).games).toMatchObject([{ id }]);
});
