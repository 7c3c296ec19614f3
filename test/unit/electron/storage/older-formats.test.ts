import { emptyPosition } from '@shared/board/position';
import { makeId } from '@shared/id/id';
import { collectionOf, recordsOf } from '@shared/records/records';
import { gameName } from '@shared/wording/game-name';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Counts } from '../../../../electron/gallery/counts';
import { useDataFolder } from '../../../support/store';

const { notices, open, file } = useDataFolder();
afterEach(() => expect(notices).toEqual([]));

/** Gives each test the folder that a released version wrote, and a way to read it as it was written. */
function useFixture(format) {
  const fixture = `test/support/fixtures/format-${format}/data`;
  beforeEach(() => cpSync(fixture, file('.'), { recursive: true }));
  const stored = (name) => JSON.parse(readFileSync(`${fixture}/${name}`, 'utf8')).data;

  test('every game opens with all that it held', () => {
    const { games } = open();
    for (const name of readdirSync(`${fixture}/games`)) {
      const { source, helped, hints = 0, ...kept } = stored(`games/${name}`);
      const game = games.load(kept.id);
      expect(game).toMatchObject(kept);
      expect(game.help.length > 0).toBe(helped);
      expect(game.help.filter(({ kind }) => kind === 'hint')).toHaveLength(hints);
      if (source.title) expect(gameName(game.source)).toBe(source.title);
      else if (source.kind !== 'lesson') expect(game.source).toEqual(source);
    }
    expect(games.current().id).toBe(stored('current.json'));
  });
  return stored;
}

describe('from 0.2.0', () => {
  const stored = useFixture(2);

  test('the settings keep the draft, with what its size hides', () => {
    const { draftPaint, ...old } = stored('preferences.json');
    const { draft, ...settings } = open().preferences.get();
    expect({ ...old, ...settings }).toMatchObject(old);
    expect(draft).toEqual({
      kind: 'no-touching',
      size: 6,
      queens: [{ row: 7, col: 7 }],
      blocked: [{ row: 1, col: 1 }],
      paint: draftPaint,
    });
  });

  test('the lessons are on the journey, and the wins stand', async () => {
    const { games } = open();
    const names = (await games.unfinished(10)).games.map(({ source }) => gameName(source));
    expect(names).toEqual([
      'Your puzzle',
      'From solution 1',
      'Imported board',
      'Challenge, 4 Jan',
      'Journey, no. 12',
      'Journey, no. 17',
    ]);
    expect(recordsOf(await games.outcomes())).toMatchObject({
      journey: [{ number: 1, helped: true }],
      dailies: [{ day: '2027-01-04', warmUp: true, onTheDay: true }],
      lines: [
        { size: 4, clean: { won: 1 } },
        { size: 7, helped: { won: 1 } },
      ],
    });
  });
});

describe('from 0.1.0', () => {
  const stored = useFixture(1);

  test('the settings keep the draft, and Learn is Algorithms', () => {
    const old = stored('preferences.json');
    expect(old).toMatchObject({ view: 'learn', theme: 'dark', draft: expect.stringMatching(/^qs-/) });
    const preferences = open().preferences.get();
    expect({ ...preferences, draft: makeId(preferences.draft) }).toMatchObject({
      ...old,
      view: 'algorithms',
    });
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
});
