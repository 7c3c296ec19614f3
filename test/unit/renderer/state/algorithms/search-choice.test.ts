import { preferencesSchema } from '@shared/stored/preferences';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createServices } from '../../../../../renderer/app/create-services';
import { lettered } from '../../../../support/boards';
import { freeGame, puzzleGame, saved, withQueens, won } from '../../../../support/games';
import { fakeAsk, withEffects } from '../../../../support/services.svelte';

/** Algorithms, turned to this game. */
function watching(game) {
  const ask = fakeAsk({ saveGame: () => undefined, savePreferences: () => undefined });
  const session = { preferences: v.parse(preferencesSchema, {}), game: saved(game) };
  const { current, searchChoice: choice } = withEffects(() => createServices(ask, session));
  choice.source = 'game';
  return { current, choice };
}

test('has no position to search from until the player accepts the help', () => {
  const { current, choice } = watching(withQueens(freeGame(4), 1));
  expect([choice.start, current.game.helped]).toEqual([{ status: 'needs-consent' }, false]);
  choice.consent();
  expect([choice.start.position.queens, current.game.helped]).toEqual([[{ row: 0, col: 1 }], true]);
});

test('asks when the game changes under it, after a win too', () => {
  const { current, choice } = watching(won(freeGame(4), [1, 3, 0, 2]));
  expect([choice.start.status, current.game.helped]).toEqual(['ready', false]);
  current.mark({ empty: [{ row: 3, col: 2 }] });
  expect(choice.start.status).toBe('needs-consent');
  choice.consent();
  expect([choice.start.status, current.game.helped]).toEqual(['ready', true]);
  current.open(saved(withQueens(freeGame(4, 'another'), 2)));
  expect([choice.start.status, current.game.helped]).toEqual(['needs-consent', false]);
});

test.each([false, true])('hides a paused board, when helped is %s', (helped) => {
  const { current, choice } = watching({ ...withQueens(freeGame(4), 1), helped });
  current.togglePause();
  choice.consent();
  expect(choice.start).toEqual({ status: 'refused', reason: expect.stringContaining('paused') });
  expect(current.game.helped).toBe(helped);
});

test.each([
  ['The queens on (0,1) and (1,1) attack each other', withQueens(freeGame(4), 1, 1)],
  ['up to 12 × 12, and this one is 13 × 13', withQueens(freeGame(13), 1)],
  [
    'Classic boards only, and this is a Regions board',
    puzzleGame(lettered('regions', 'AAAA', 'BBBB', 'CCCC', 'DDDD')),
  ],
])('refuses without counting help: %s', (reason, game) => {
  const { current, choice } = watching(game);
  expect(choice.start.reason).toContain(reason);
  expect(current.game.helped).toBe(false);
});

test('counts no check for a square that the start rules out', async () => {
  const { choice } = watching({ ...withQueens(freeGame(4), 2), helped: true });
  await choice.open({ algorithm: 'sets', position: choice.start.position });
  choice.playback.goTo(3);
  expect(choice.playback.moment.counters).toMatchObject({ tried: 3, checks: 1 });
});

test('keeps its step when the same run is opened again, and no longer', async () => {
  const { choice } = watching(freeGame(6));
  const subject = { algorithm: 'scan', position: choice.start.position };
  await choice.open(subject);
  choice.playback.nextSolution();
  choice.stop();
  await choice.open(subject);
  expect(choice.playback.moment.queens.map(({ col }) => col)).toEqual([1, 3, 5, 0, 2, 4]);
  await choice.open({ ...subject, algorithm: 'sets' });
  expect(choice.playback.step).toBe(0);
});
