import { seek } from '@shared/play/game';
import { expect, test } from 'vitest';
import { settled, startPlaying } from '../../../support/playing';

test('a lesson follows the board through undo and a relaunch, and is no help', async () => {
  const app = await startPlaying();
  await app.opener.open({ step: 17 });
  app.put('cross', 'a5');
  expect(app.tutor.picture.crosses).toEqual([app.square('b5')]);
  app.put('cross', 'b5');
  app.put('queen', 'f5');
  expect(app.tutor.picture).toBeUndefined();
  app.current.change((game) => seek(game, 2));
  expect(app.tutor.guidance.number).toBe(2);
  await settled();

  const again = await app.relaunch();
  expect(again.tutor.guidance.step.squares).toEqual([again.square('f5')]);
  again.solve();
  expect(again.tutor.guidance).toBeUndefined();
  expect(again.current.game.help).toEqual([]);
});

test("a chapter's puzzle has no guidance", async () => {
  const app = await startPlaying();
  await app.opener.open({ step: 17 });
  expect(app.tutor.picture).toBeDefined();
  await app.opener.open({ step: 18 });
  expect(app.tutor.picture).toBeUndefined();
});
