import { expect, test, vi } from 'vitest';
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
  await opener.open({ spec: ORDER });
  expect(current.previous).toBeUndefined();
  const glancedAt = current.game.id;
  opener.free(8);
  expect(current.previous).toBeUndefined();
  expect(app.store.games.load(glancedAt)).toBeUndefined();
});

test('a puzzle that has been paused is kept, however short its time', async () => {
  const { current, opener, store } = await startPlaying();
  await opener.open({ spec: ORDER });
  const { id } = current.game;
  current.togglePause();
  opener.free(8);
  await opener.open({ stored: id });
  opener.free(8);
  expect(store.games.load(id)).toBeDefined();
});

test('a game that is paused as a solution arrives can be resumed', async () => {
  const { current, opener, assistant } = await startPlaying();
  await opener.open({ spec: ORDER });
  assistant.showSolution();
  current.togglePause();
  await settled();
  current.togglePause();
  expect(current).toMatchObject({ status: 'shown', paused: false });
});

test('after a save has failed, the next sends the whole game', async () => {
  const app = await startPlaying();
  app.put('queen', 'a1');
  vi.spyOn(app.store.games, 'save').mockImplementationOnce(() => {
    throw new Error('Lost on the way.');
  });
  app.put('queen', 'c2');
  await settled();
  app.put('queen', 'e3');
  expect((await app.relaunch()).current.attempt.queens).toEqual(['a1', 'c2', 'e3'].map(app.square));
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
  await opener.open({ board: { puzzle, queens: [], crosses: [] }, from: 'text', title: 'Mine' });
  hand.press(square('a8'), false).drop(square('a8'));
  expect(shell.notices.map(({ text }) => text)).toEqual(['The queen on a8 is given, and stays there.']);
  hand.toggle(square('b1'), 'pencil');
  expect(shell.notices.map(({ text }) => text)).toEqual(['No queen can stand on b1: it is blocked.']);
});
