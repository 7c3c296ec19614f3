import { makeGameFile, parseGameFile } from '@shared/exchange/game-file';
import { gameName } from '@shared/wording/game-name';
import { completedBy, upNext } from '@shared/library/journey';
import { wayBack } from '@shared/library/practice';
import { LESSONS } from '@shared/journey/lessons';
import { puzzleOf, STEPS } from '@shared/journey/steps';
import { describe, expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { puzzleGame, saved } from '../../../support/games';
import { fresh } from '../../../support/player';
import { settled, startPlaying } from '../../../support/playing';

const no = (number) => STEPS[number - 1];
const nameOf = ({ current }) => gameName(current.game.source);
const winsOf = async (app) => (await app.answer('records')).journey;
const wonAll = (...numbers) => numbers.map((number) => ({ number, elapsedMs: 1000, helped: false }));
const asFile = (game) => parseGameFile(makeGameFile(saved(game))).value;

async function win(app, ...numbers) {
  for (const number of numbers) {
    await app.opener.journey(no(number));
    app.solve();
  }
}

describe('the journey', () => {
  test('a puzzle opened by its ID or from a file is still that puzzle, and its win counts', async () => {
    const app = await startPlaying();
    await app.opener.custom({ attempt: fresh(puzzleOf(no(12))), title: 'From a friend' });
    expect(nameOf(app)).toBe('Journey, no. 12');
    app.solve();
    await app.opener.file(asFile(puzzleGame(puzzleOf(no(20)))));
    expect(nameOf(app)).toBe('Journey, no. 20');
    app.solve();
    expect((await winsOf(await app.relaunch())).map(({ number }) => number)).toEqual([12, 20]);
  });

  test.each([
    { kind: 'journey', number: 5 },
    { kind: 'lesson', index: 0 },
    { kind: 'lesson', index: 99 },
  ])('a file of another board that claims to be %o is not believed', async (source) => {
    const app = await startPlaying();
    await app.opener.file(asFile(puzzleGame(drawn('..#.', '....', '....', '....'), 'file', source)));
    app.solve();
    expect([nameOf(app), await winsOf(app)]).toEqual(['Saved game', []]);
  });

  test("0.1.0's lessons open under their places on the journey, and the one that has none as a lesson", async () => {
    const app = await startPlaying();
    const names = [];
    for (const [index, { puzzle }] of LESSONS.slice(0, 6).entries()) {
      await app.opener.file(asFile(puzzleGame(puzzle, `old-${index}`, { kind: 'lesson', index })));
      names.push(nameOf(app));
    }
    expect(names).toEqual([...[1, 2, 3, 17, 41].map((number) => `Journey, no. ${number}`), 'Lesson']);
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 1');
  });

  test('New Game passes over what is won, and comes round to what was skipped', async () => {
    const app = await startPlaying();
    await win(app, 1, 3, 2);
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 4');
    await app.opener.journey(no(96));
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 4');
  });

  test('once all is won, New Game goes through in order, and from the last to a fresh puzzle', async () => {
    const journey = wonAll(...STEPS.map(({ number }) => number));
    const app = await startPlaying({
      records: () => ({ journey }),
      generate: () => ({ position: puzzleOf(no(9)) }),
    });
    await app.opener.journey(no(95));
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 96');
    await app.opener.next();
    expect(app.current.game).toMatchObject({ source: { kind: 'generated' }, rating: 'expert' });
  });

  test('a puzzle is listed as unfinished only once it is touched, and is then taken up where it was left', async () => {
    const app = await startPlaying();
    await app.opener.journey(no(11));
    await app.opener.journey(no(12));
    app.put('cross', 'a1');
    await app.opener.journey(no(13));
    expect((await app.answer('listGames', 9)).games.map(({ source }) => gameName(source))).toEqual([
      'Journey, no. 12',
    ]);
    await app.opener.journey(no(12));
    expect(app.current.attempt.crosses).toEqual([app.square('a1')]);
  });

  test('lessons have no clock, and neither they nor the first chapter set a record', async () => {
    const app = await startPlaying();
    await app.opener.journey(no(9));
    expect(app.current.timed).toBe(false);
    await app.opener.journey(no(8));
    expect(app.current.timed).toBe(true);
    await win(app, 8, 9, 12);
    expect((await app.answer('records')).lines).toMatchObject([
      { kind: 'no-touching', size: 6, clean: { won: 1 } },
    ]);
  });

  test('Continue leads to the puzzle in play, or on from the latest win, or nowhere at the end', () => {
    const other = drawn('..#.', '....', '....', '....');
    expect(upNext([], other).number).toBe(1);
    expect(upNext(wonAll(41, 1, 40), other).number).toBe(42);
    expect(upNext(wonAll(1, 2), puzzleOf(no(60))).number).toBe(60);
    expect(upNext(wonAll(...STEPS.map(({ number }) => number)), other)).toBeUndefined();
  });

  test('a chapter, or the journey, is completed by whichever of its boards is won last', () => {
    const chapter = wonAll(1, 2, 4, 5, 6, 7, 8, 3);
    expect([3, 8].map((number) => completedBy(no(number), chapter))).toEqual(['chapter', undefined]);
    expect(completedBy(no(8), chapter.slice(0, -1))).toBeUndefined();
    expect(completedBy(no(1), wonAll(...STEPS.map(({ number }) => 97 - number)))).toBe('journey');
  });
});

describe('practice', () => {
  const TOPIC = { technique: 'confined', kind: 'regions' };

  test('gives fresh boards with no clock and no record', async () => {
    const app = await startPlaying();
    await app.opener.practice(TOPIC);
    const first = app.current.puzzle;
    expect([app.current.timed, wayBack(app.current.game)]).toEqual([false, undefined]);
    app.solve();
    await app.opener.next();
    expect(app.current.puzzle).not.toEqual(first);
    expect(app.current.game).toMatchObject({
      source: { technique: 'confined' },
      puzzle: { regions: { kind: 'regions' } },
    });
    expect((await app.answer('records')).lines).toEqual([]);
  });

  test('a board that was prepared for one topic is not used for another', async () => {
    const app = await startPlaying();
    app.opener.practiceBoards.prepare(TOPIC);
    await settled();
    await app.opener.practice({ technique: 'crossfire', kind: 'classic' });
    expect(app.current.puzzle.regions).toBeUndefined();
  });

  test('leads back to the game after several boards and a relaunch', async () => {
    const before = await startPlaying();
    await before.opener.journey(no(12));
    before.put('cross', 'a1');
    await before.opener.practice(TOPIC);
    before.solve();
    await before.opener.next();
    await before.opener.practice({ technique: 'crossfire', kind: 'classic' });
    const app = await before.relaunch();
    await app.opener.backToGame();
    expect([nameOf(app), app.current.attempt.crosses]).toEqual(['Journey, no. 12', [app.square('a1')]]);
  });

  test('keeps a lesson that has had a hint and no move', async () => {
    const app = await startPlaying();
    await app.opener.journey(no(10));
    app.assistant.pressHint();
    await expect.poll(() => app.assistant.shown?.kind).toBe('hint');
    await app.opener.practice(TOPIC);
    await app.opener.backToGame();
    expect(nameOf(app)).toBe('Journey, no. 10');
  });
});
