import { isHelped } from '@shared/play/help';
import { expect, test } from 'vitest';
import { lettered } from '../../../../support/boards';
import { freeGame, puzzleGame, saved, withQueens, won } from '../../../../support/games';
import { startPlaying } from '../../../../support/playing';

/** Algorithms, turned to this game. */
async function watching(game) {
  const { current, searchChoice: choice } = await startPlaying();
  current.open(saved(game));
  choice.source = 'game';
  return { current, choice };
}

const search = (choice) => choice.open({ algorithm: 'scan', position: choice.start.position });

test('has no position to search from until the player accepts the help', async () => {
  const { current, choice } = await watching(withQueens(freeGame(4), 1));
  expect([choice.start, isHelped(current.game)]).toEqual([{ status: 'needs-consent' }, false]);
  choice.consent();
  await search(choice);
  expect([choice.start.position.queens, isHelped(current.game)]).toEqual([[{ row: 0, col: 1 }], true]);
});

test('asks when the game changes under it, after a win too', async () => {
  const { current, choice } = await watching(won(freeGame(4), [1, 3, 0, 2]));
  expect([choice.start.status, isHelped(current.game)]).toEqual(['ready', false]);
  current.mark({ empty: [{ row: 3, col: 2 }] });
  expect(choice.start.status).toBe('needs-consent');
  choice.consent();
  await search(choice);
  expect([choice.start.status, isHelped(current.game)]).toEqual(['ready', true]);
  current.open(saved(withQueens(freeGame(4, 'another'), 2)));
  expect([choice.start.status, isHelped(current.game)]).toEqual(['needs-consent', false]);
});

test.each([false, true])('hides a paused board, when helped is %s', async (helped) => {
  const { current, choice } = await watching({
    ...withQueens(freeGame(4), 1),
    help: helped ? [{ kind: 'check' }] : [],
  });
  current.togglePause();
  choice.consent();
  expect(choice.start).toEqual({ status: 'refused', reason: expect.stringContaining('paused') });
  expect(isHelped(current.game)).toBe(helped);
});

test.each([
  ['The queens on (0,1) and (1,1) attack each other', withQueens(freeGame(4), 1, 1)],
  ['up to 12 × 12, and this one is 13 × 13', withQueens(freeGame(13), 1)],
  [
    'Classic boards only, and this is a Regions board',
    puzzleGame(lettered('regions', 'AAAA', 'BBBB', 'CCCC', 'DDDD')),
  ],
])('refuses without counting help: %s', async (reason, game) => {
  const { current, choice } = await watching(game);
  expect(choice.start.reason).toContain(reason);
  expect(isHelped(current.game)).toBe(false);
});

test('counts no check for a square that the start rules out', async () => {
  const { choice } = await watching({ ...withQueens(freeGame(4), 2), help: [{ kind: 'check' }] });
  await choice.open({ algorithm: 'sets', position: choice.start.position });
  choice.playback.goTo(3);
  expect(choice.playback.moment.counters).toMatchObject({ tried: 3, checks: 1 });
});

test('keeps its step when the same run is opened again, and no longer', async () => {
  const { choice } = await watching(freeGame(6));
  const subject = { algorithm: 'scan', position: choice.start.position };
  await choice.open(subject);
  choice.playback.nextSolution();
  choice.stop();
  await choice.open(subject);
  expect(choice.playback.moment.queens.map(({ col }) => col)).toEqual([1, 3, 5, 0, 2, 4]);
  await choice.open({ ...subject, algorithm: 'sets' });
  expect(choice.playback.step).toBe(0);
});
