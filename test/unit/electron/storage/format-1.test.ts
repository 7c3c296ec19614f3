import { emptyPosition } from '@shared/board/position';
import { collectionOf, recordsOf } from '@shared/records/records';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Counts } from '../../../../electron/gallery/counts';
import { useDataFolder } from '../../../support/store';

/** As version 0.1.0 wrote it. */
const FIXTURE = 'test/support/fixtures/format-1/data';

const { notices, open, file } = useDataFolder();
beforeEach(() => cpSync(FIXTURE, file('.'), { recursive: true }));
afterEach(() => expect(notices).toEqual([]));

const stored = (name) => JSON.parse(readFileSync(`${FIXTURE}/${name}`, 'utf8')).data;

test('every game opens with all that it held', () => {
  const { games } = open();
  for (const name of readdirSync(`${FIXTURE}/games`)) {
    const old = stored(`games/${name}`);
    expect(games.load(old.id)).toMatchObject(old);
  }
  expect(games.current().id).toBe(stored('current.json'));
});

test('the settings keep the draft, and Learn is Algorithms', () => {
  const old = stored('preferences.json');
  expect(old).toMatchObject({ view: 'learn', theme: 'dark', draft: expect.stringMatching(/^qs-/) });
  expect(open().preferences.get()).toMatchObject({ ...old, view: 'algorithms' });
});

test('the unfinished games are listed', async () => {
  const { games } = await open().games.unfinished(10);
  expect(games.map(({ position }) => position.size)).toEqual([7, 6, 10]);
});

test.each([
  ['with the games', () => {}],
  [
    'without them',
    () => ['games', 'current.json'].forEach((name) => rmSync(file(name), { recursive: true })),
  ],
])('the records stand, %s, at this launch and the next', async (_, prepare) => {
  prepare();
  for (let launch = 0; launch < 2; launch++) {
    const store = open();
    const outcomes = await store.games.outcomes();
    expect(recordsOf(outcomes).lines).toMatchObject([
      { size: 4, category: 'free', clean: { won: 1, bestMs: 385 } },
      { size: 6, category: 'expert', helped: { won: 1, bestMs: 725 } },
    ]);
    expect(collectionOf(outcomes, 4)).toEqual([[1, 3, 0, 2]]);
    await store.folder.flush();
  }
});

test('a count is remembered', () => {
  expect(new Counts(open().folder).finished.find({ position: emptyPosition(17) })).toMatchObject({
    total: 95_815_104,
  });
});
