import { freshAttempt } from '@shared/board/attempt';
import { offersFor } from '@shared/design/offers';
import { generate } from '@shared/generate/generate';
import { makeId, parseId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { startPlaying } from '../../../support/playing';

const [{ kind, size, level }] = offersFor({ design: 'heart', level: 'easy' });
const spec = { kind, size, level, design: 'heart' };
const albumOf = async (app) => (await app.answer('records')).album;

test('a picture joins the album once it is won, and the next puzzle shows another', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec });
  expect(await albumOf(app)).toEqual([]);
  app.solve();
  expect(await albumOf(app)).toEqual(['heart']);
  await app.opener.next();
  const { design } = app.current.game;
  expect(design).not.toBe('heart');
  app.solve();
  expect(await albumOf(app)).toEqual(['heart', design]);
});

test('a designed puzzle that is opened by its ID gets back its design and its colours', async () => {
  const { position } = generate({ ...spec, seed: '' }).value;
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt(parseId(makeId(position)).value), from: 'id' });
  expect(app.current.game).toMatchObject({ design: 'heart', puzzle: position });
});

test('a plain puzzle is followed by a plain one', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: { kind, size, level } });
  await app.opener.next();
  expect(app.current.game.design).toBeUndefined();
});
