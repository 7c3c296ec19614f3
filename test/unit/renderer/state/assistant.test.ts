import { restart, undo } from '@shared/play/game';
import { isListed } from '@shared/library/keeping';
import { expect, test, vi } from 'vitest';
import { settled, startPlaying } from '../../../support/playing';

const never = () => new Promise(() => {});
const untilCancelled = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', reject));

test('three quick presses are Where, Why and Do it, and count as one hint', async () => {
  const { assistant, current } = await startPlaying();
  for (let presses = 0; presses < 3; presses++) assistant.pressHint();
  await settled();
  expect(current.game).toMatchObject({ help: [{ kind: 'hint' }], cursor: 1 });
  expect(assistant.shown).toBeUndefined();
});

test('a shown solution is no win, even with a queen put back, and the game stays on the list', async () => {
  const app = await startPlaying();
  const { assistant, current } = app;
  app.put('queen', 'd1');
  assistant.showSolution();
  await settled();
  assistant.dismiss();
  app.put('empty', 'd1');
  app.put('queen', 'd1');
  expect(current.status).toBe('shown');
  expect(current.game.win).toBeNull();
  expect(isListed(current.game)).toBe(true);
  expect((await app.relaunch()).current.status).toBe('shown');

  current.change(restart);
  app.solve();
  expect(current.game.win.helped).toBe(true);
});

test("a solution shown after a win is not taken for the player's own", async () => {
  const app = await startPlaying();
  app.solve();
  app.current.change(restart);
  app.put('queen', 'd1');
  app.assistant.showSolution();
  await settled();
  expect(app.current.status).toBe('shown');
  expect(app.current.game.found).toHaveLength(1);
  app.current.change(undo);
  expect(app.current.attempt.queens).toEqual([app.square('d1')]);
});

test('a move cancels the search, and its answer is neither shown nor counted as help', async () => {
  const app = await startPlaying();
  app.assistant.pressCheck();
  app.put('queen', 'a1');
  await settled();
  expect(app.ask.calls.find(({ name }) => name === 'check').signal.aborted).toBe(true);
  expect(app.assistant.shown).toBeUndefined();
  expect(app.current.game.help).toEqual([]);
});

test.each([untilCancelled, never])(
  'a long search shows itself and can be stopped, and the next press works',
  async (check) => {
    const { assistant, current } = await startPlaying({ checkReport: check });
    assistant.pressCheck();
    await vi.waitUntil(() => assistant.task.slow);
    assistant.dismiss();
    expect(assistant.shown).toEqual({ kind: 'stopped' });
    expect(current.game.help).toEqual([]);
    assistant.pressHint();
    await settled();
    expect(assistant.shown.kind).toBe('hint');
  },
);

test('a second press during a long search is no help in the next game', async () => {
  const { assistant, current, opener } = await startPlaying({ checkReport: untilCancelled });
  assistant.pressCheck();
  assistant.pressHint();
  await vi.waitUntil(() => assistant.task.slow);
  opener.free(5);
  await settled();
  expect(current.game.help).toEqual([]);
});

test('Rewind says how many moves it took back', async () => {
  const app = await startPlaying();
  app.opener.free(6);
  app.put('queen', 'b6', 'd5', 'a4', 'f1');
  app.assistant.rewind();
  await settled();
  expect(app.assistant.shown).toMatchObject({ kind: 'rewound', moves: 2 });
  expect(app.current.attempt.queens).toEqual(['b6', 'd5'].map(app.square));
});
