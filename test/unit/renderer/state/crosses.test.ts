import { redo, undo } from '@shared/play/game';
import { expect, test } from 'vitest';
import { startPlaying } from '../../../support/playing';

async function withCrossTool() {
  const app = await startPlaying();
  await app.opener.open({ step: 17 });
  app.hand.tool = 'cross';
  const click = (...names) => names.forEach((name) => app.hand.click(app.square(name)));
  return { app, click };
}

test('a double click is one step to undo and redo, and leaves the cross before it', async () => {
  const { app, click } = await withCrossTool();
  click('a5', 'f5', 'f5');
  app.current.change(undo);
  expect(app.current.attempt).toMatchObject({ queens: [], crosses: [app.square('a5')] });
  app.current.change(redo);
  expect(app.current.attempt).toMatchObject({ queens: [app.square('f5')], crosses: [app.square('a5')] });
});

test('Undo brings back a cross that was made earlier, or with others', async () => {
  const { app, click } = await withCrossTool();
  click('f5', 'a5', 'f5');
  app.current.change(undo);
  expect(app.current.attempt.crosses).toHaveLength(2);
  app.current.mark({ cross: ['a4', 'b4'].map(app.square) });
  click('b4');
  app.current.change(undo);
  expect(app.current.attempt.crosses).toHaveLength(4);
});

test('a stray cross leaves a win as it is, but one on a queen takes her off', async () => {
  const { app, click } = await withCrossTool();
  app.solve();
  click('a5');
  expect(app.current.marks).toBe(app.current.winningMarks);
  app.put('cross', 'f5');
  expect(app.current.solved).toBe(false);
});
