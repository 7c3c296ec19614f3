import { makeGameFile, parseGameFile } from '@shared/exchange/game-file';
import { gameName } from '@shared/wording/game-name';
import { completedBy, upNext } from '@shared/library/journey';
import { gameToReturnTo } from '@shared/library/keeping';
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
    await app.opener.open({ step: number });
    app.solve();
  }
}

describe('the journey', () => {
  test('a puzzle opened by its ID or from a file is still that puzzle, and its win counts', async () => {
    const app = await startPlaying();
    await app.opener.open({ board: fresh(puzzleOf(no(12))), from: 'text', title: 'From a friend' });
    expect(nameOf(app)).toBe('Journey, no. 12');
    app.solve();
    await app.opener.open({ file: asFile(puzzleGame(puzzleOf(no(20)))) });
    expect(nameOf(app)).toBe('Journey, no. 20');
    app.solve();
    expect((await winsOf(await app.relaunch())).map(({ number }) => number)).toEqual([12, 20]);
  });

  test.each([
    { kind: 'journey', number: 5 },
    { kind: 'journey', number: 999 },
  ])('a file of another board that claims to be %o is not believed', async (source) => {
    const app = await startPlaying();
    await app.opener.open({
      file: asFile(puzzleGame(drawn('..#.', '....', '....', '....'), 'file', source)),
    });
    app.solve();
    expect([nameOf(app), await winsOf(app)]).toEqual(['Saved game', []]);
  });

  test('New Game skips what is won, and comes round to what was skipped', async () => {
    const app = await startPlaying();
    await win(app, 1, 3, 2);
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 4');
    await app.opener.open({ step: 96 });
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 4');
  });

  test('once all is won, New Game goes through in order, and from the last to a fresh puzzle', async () => {
    const app = await startPlaying();
    await win(app, ...STEPS.map(({ number }) => number));
    await app.opener.open({ step: 95 });
    await app.opener.next();
    expect(nameOf(app)).toBe('Journey, no. 96');
    await app.opener.next();
    expect(app.current.game).toMatchObject({ source: { kind: 'generated' }, rating: 'expert' });
  });

  test('a puzzle is listed as unfinished only once it is touched, and is then taken up where it was left', async () => {
    const app = await startPlaying();
    await app.opener.open({ step: 11 });
    await app.opener.open({ step: 12 });
    app.put('cross', 'a1');
    await app.opener.open({ step: 13 });
    expect(
      (await app.answer('listGames', { count: 9, keep: [] })).games.map(({ source }) => gameName(source)),
    ).toEqual(['Journey, no. 12']);
    await app.opener.open({ step: 12 });
    expect(app.current.attempt.crosses).toEqual([app.square('a1')]);
  });

  test('lessons have no clock, and neither they nor the first chapter set a record', async () => {
    const app = await startPlaying();
    await app.opener.open({ step: 9 });
    expect(app.current.timed).toBe(false);
    await app.opener.open({ step: 8 });
    expect(app.current.timed).toBe(true);
    await win(app, 8, 9, 12);
    expect((await app.answer('records')).lines).toMatchObject([
      { kind: 'no-touching', size: 6, clean: { won: 1 } },
    ]);
  });

  test('Continue leads to the puzzle in play, or on from the latest win, or nowhere at the end', () => {
    const other = drawn('..#.', '....', '....', '....');
    expect(upNext({ journey: [] }, other).number).toBe(1);
    expect(upNext({ journey: wonAll(41, 1, 40) }, other).number).toBe(42);
    expect(upNext({ journey: wonAll(1, 2) }, puzzleOf(no(60))).number).toBe(60);
    expect(upNext({ journey: wonAll(...STEPS.map(({ number }) => number)) }, other)).toBeUndefined();
  });

  test('Continue leads to the board that was played last, if that is unfinished', async () => {
    const app = await startPlaying();
    const continued = async () => upNext(await app.answer('records'), app.current.puzzle).number;
    await win(app, 1);
    await app.opener.open({ step: 12 });
    app.put('cross', 'a1');
    app.opener.free(8);
    expect(await continued()).toBe(12);
    await win(app, 2);
    app.opener.free(8);
    expect(await continued()).toBe(3);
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
    await app.opener.open({ practice: TOPIC });
    const first = app.current.puzzle;
    expect([app.current.timed, gameToReturnTo(app.current.game)]).toEqual([false, undefined]);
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
    await app.answer('preparePractice', TOPIC);
    await settled();
    await app.opener.open({ practice: { technique: 'crossfire', kind: 'classic' } });
    expect(app.current.puzzle.regions).toBeUndefined();
  });

  test('leads back to the game after several boards and a relaunch', async () => {
    const before = await startPlaying();
    await before.opener.open({ step: 12 });
    before.put('cross', 'a1');
    await before.opener.open({ practice: TOPIC });
    before.solve();
    await before.opener.next();
    await before.opener.open({ practice: { technique: 'crossfire', kind: 'classic' } });
    const app = await before.relaunch();
    await app.opener.backToGame();
    expect([nameOf(app), app.current.attempt.crosses]).toEqual(['Journey, no. 12', [app.square('a1')]]);
  });

  test('keeps a lesson that has had a hint and no move', async () => {
    const app = await startPlaying();
    await app.opener.open({ step: 10 });
    app.assistant.pressHint();
    await expect.poll(() => app.assistant.shown?.kind).toBe('hint');
    await app.opener.open({ practice: TOPIC });
    await app.opener.backToGame();
    expect(nameOf(app)).toBe('Journey, no. 10');
  });
});
