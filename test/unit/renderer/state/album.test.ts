import { freshAttempt } from '@shared/board/attempt';
import { dailyRequest } from '@shared/daily/daily';
import { offersFor } from '@shared/design/offers';
import { generate } from '@shared/generate/generate';
import { makeId, parseId } from '@shared/id/id';
import { expect, onTestFinished, test, vi } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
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

test('a design whose blocked square was read into the wrong region is still that puzzle', async () => {
  const { position } = generate({ ...offersFor({ design: 'hen' })[0], design: 'hen', seed: '' }).value;
  const { size, blocked, regions } = position;
  const eye = blocked[0].row * size + blocked[0].col;
  const map = regions.map.with(
    eye,
    regions.map.find((region) => region !== regions.map[eye]),
  );
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt({ ...position, regions: { ...regions, map } }), from: 'id' });
  expect(app.current.game).toMatchObject({ design: 'hen', puzzle: position });
});

test('a daily that comes in other colours is still the daily, and its picture joins the album', async () => {
  vi.setSystemTime(new Date(2027, 0, 5, 12));
  onTestFinished(() => vi.useRealTimers());
  const { position } = generate(dailyRequest({ day: '2027-01-05' })).value;
  const regions = { ...position.regions, map: position.regions.map.map((region) => 25 - region) };
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt({ ...position, regions, title: 'Mine' }), from: 'id' });
  app.solve();
  expect(await app.answer('records')).toMatchObject({ album: ['ship'], dailies: [{ day: '2027-01-05' }] });
});

test('a plain puzzle is followed by a plain one', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: { kind, size, level } });
  await app.opener.next();
  expect(app.current.game.design).toBeUndefined();
});

test('a design with a queen given is not one to win', async () => {
  const { position } = generate({ ...spec, seed: '' }).value;
  const queens = [{ row: 0, col: oracleSolutions(position, 1)[0][0] }];
  const app = await startPlaying();
  await app.opener.open({ board: freshAttempt({ ...position, queens }), from: 'editor' });
  app.solve();
  expect(app.current.status).toBe('solved');
  expect(await albumOf(app)).toEqual([]);
});
