import { restart, undo } from '@shared/play/game';
import { seeAnswer } from '@shared/play/help';
import { expect, test } from 'vitest';
import { runCommand } from '../../../../renderer/state/run-command';
import { settled, startPlaying } from '../../../support/playing';

const ORDER = { kind: 'classic', size: 6, level: 'easy' };

test('the way back is offered only to a game that is still kept and unfinished', async () => {
  const app = await startPlaying();
  const { current, opener } = app;
  app.put('queen', 'a1');
  const { id } = current.game;
  opener.free(5);
  opener.free(4);
  expect(current.previous.id).toBe(id);
  current.forget(id);
  expect(current.previous).toBeUndefined();

  app.solve();
  await opener.puzzle(ORDER);
  expect(current.previous).toBeUndefined();
  const glancedAt = current.game.id;
  opener.free(8);
  expect(current.previous).toBeUndefined();
  expect(await app.answer('loadGame', glancedAt)).toBeUndefined();
});

test('a puzzle that has been paused is kept, however short its time', async () => {
  const { current, opener, answer } = await startPlaying();
  await opener.puzzle(ORDER);
  const { id } = current.game;
  current.togglePause();
  opener.free(8);
  await opener.resume(id);
  opener.free(8);
  expect(await answer('loadGame', id)).toBeDefined();
});

test('a game that is paused as a solution arrives can be resumed', async () => {
  const { current, opener, assistant } = await startPlaying();
  await opener.puzzle(ORDER);
  assistant.showSolution();
  current.togglePause();
  await settled();
  current.togglePause();
  expect(current).toMatchObject({ status: 'shown', paused: false });
});

test("the printed answer of a paused game is help, and another puzzle's is not", async () => {
  const app = await startPlaying();
  const { current } = app;
  await app.opener.puzzle(ORDER);
  current.togglePause();
  current.change((game) => seeAnswer(game, { size: 6, queens: [], blocked: [] }));
  expect(current.game.helped).toBe(false);
  current.change((game) => seeAnswer(game, structuredClone(game.puzzle)));
  current.togglePause();
  app.solve();
  expect(current.game.win.helped).toBe(true);
});

test('the printed answer of my board, taken to the editor with its queens, is help', async () => {
  const app = await startPlaying();
  await app.opener.puzzle({ ...ORDER, kind: 'regions' });
  app.put('queen', 'a1');
  app.editor.replace(app.current.position);
  expect(seeAnswer(app.current.game, app.editor.position).helped).toBe(true);
  app.opener.free(6);
  expect(seeAnswer(app.current.game, { size: 6, queens: [app.square('b6')], blocked: [] }).helped).toBe(
    false,
  );
});

test('a board is disclosed as help only where that could give something away', async () => {
  const app = await startPlaying();
  const { current } = app;
  app.put('queen', 'a1', 'b2');
  expect(current.disclose().queens).toHaveLength(2);
  current.change(undo);
  current.togglePause();
  expect(current.disclose()).toBeUndefined();
  current.togglePause();
  app.solve();
  expect(current.disclose().queens).toHaveLength(8);
  expect(current.game.helped).toBe(false);

  current.change(restart);
  app.put('queen', 'd1');
  current.disclose();
  app.solve();
  expect(current.game).toMatchObject({ helped: true, win: { helped: false } });
  expect(current.game.found).toHaveLength(1);
});

test('pencil queens win nothing, are saved in order, and are kept or failed in one step', async () => {
  const before = await startPlaying();
  before.opener.free(4);
  before.put('pencil', 'd3', 'b4', 'a2', 'c1');
  const app = await before.relaunch();
  const { current, square } = app;
  expect(current.solved).toBe(false);

  runCommand('failPencil', app);
  expect([...current.marks.values()]).toEqual(['cross']);
  expect(current.attempt.crosses).toEqual([square('d3')]);
  runCommand('undo', app);
  runCommand('keepPencil', app);
  expect(current.game.win).toMatchObject({ helped: false });
});

test('a click that cannot work says why', async () => {
  const { opener, hand, shell, square } = await startPlaying();
  const puzzle = { size: 8, queens: [square('a8')], blocked: [square('b1')] };
  await opener.custom({ attempt: { puzzle, queens: [], crosses: [] }, title: 'Mine' });
  hand.press(square('a8'), false).drop(square('a8'));
  expect(shell.notices.map(({ text }) => text)).toEqual(['The queen on a8 is given, and stays there.']);
  hand.toggle(square('b1'), 'pencil');
  expect(shell.notices.map(({ text }) => text)).toEqual(['No queen can stand on b1: it is blocked.']);
});
