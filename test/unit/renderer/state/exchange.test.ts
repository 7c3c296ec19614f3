import { takeIn } from '@shared/exchange/take-in';
import { makeGameFile } from '@shared/exchange/game-file';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { puzzleGame, saved } from '../../../support/games';
import { drawPicture, pngOf, regionRows, SAMPLE } from '../../../support/pictures';
import { settled, startPlaying } from '../../../support/playing';

const PUZZLE = drawn('.Q..', '#...', '....', '....');
const GAME = makeGameFile(saved(puzzleGame(PUZZLE, 'game')));
const file = (inbox, name, text) => inbox.hold(name, Buffer.from(text));

/** An app whose readings each wait to be let through. */
async function startSlowly() {
  const waiting = [];
  const app = await startPlaying({
    takeIn: (content, { signal }) =>
      new Promise((resolve) => waiting.push({ signal, finish: () => resolve(takeIn(content)) })),
  });
  return { ...app, waiting };
}

test("a file's boards are previewed with its name, until its text is replaced", async () => {
  const { exchange, shell, inbox } = await startPlaying(
    {},
    { openFile: () => file(inbox, 'two.txt', '2413\n3142') },
  );
  await exchange.open();
  expect(shell.dialog).toBe('import');
  expect([exchange.name, exchange.excerpt.text, exchange.boards.total]).toEqual(['two.txt', '2413\n3142', 2]);
  await exchange.edit('b4 d3 a2 c1');
  expect(exchange.name).toBe('');
});

test('an edit replaces the boards with the cause of its mistake, and an empty box with nothing', async () => {
  const { exchange } = await startPlaying();
  await exchange.preview('2413');
  await exchange.edit('2 4 1 9');
  expect([exchange.boards, exchange.error]).toEqual([undefined, expect.stringMatching(/no column 9/)]);
  await exchange.edit(' ');
  expect([exchange.boards, exchange.error]).toEqual([undefined, undefined]);
});

test.each([
  ['file', (inbox) => file(inbox, 'mine.txt', GAME)],
  ['paste', () => ({ name: '', content: GAME })],
])('a saved game in a %s opens without a preview', async (_, incoming) => {
  const { exchange, shell, current, inbox } = await startPlaying();
  await exchange.receive(incoming(inbox));
  expect([shell.dialog, current.puzzle]).toEqual([undefined, PUZZLE]);
});

test('a damaged game in a file is a warning that names the file', async () => {
  const { exchange, shell, inbox } = await startPlaying();
  await exchange.receive(file(inbox, 'mine.queens', GAME.slice(0, -9)));
  expect(shell.dialog).toBeUndefined();
  expect(shell.notices.map(({ text }) => text)).toEqual([
    'Could not open “mine.queens”. This saved game is damaged.',
  ]);
});

test('a backup that is opened as a board points to Restore', async () => {
  const { exchange, shell, inbox } = await startPlaying();
  await exchange.receive(file(inbox, 'Mine.queenside', '\0'));
  expect(shell.notices).toMatchObject([{ text: expect.stringContaining('File ▸ Restore') }]);
});

test('a later text cancels the one before, whose late reply changes nothing', async () => {
  const { exchange, waiting } = await startSlowly();
  const readings = [exchange.preview('2413'), exchange.edit('2413\n3142')];
  waiting.toReversed().forEach(({ finish }) => finish());
  await Promise.all(readings);
  expect(waiting.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect([exchange.excerpt.text, exchange.boards.total]).toEqual(['2413\n3142', 2]);
});

test('a large file shows the wait at once, and closing the preview stops it', async () => {
  const { exchange, shell, inbox, waiting } = await startSlowly();
  const reading = exchange.receive(file(inbox, 'all.txt', '2413\n'.repeat(70_000)));
  expect([shell.dialog, exchange.busy]).toEqual(['import', true]);
  shell.dialog = undefined;
  exchange.dismiss();
  waiting[0].finish();
  await reading;
  expect([waiting[0].signal.aborted, shell.dialog, exchange.boards]).toEqual([true, undefined, undefined]);
});

test('a picture shows its wait at once, and reaches the window only as pixels', async () => {
  const { exchange, shell, inbox } = await startPlaying();
  const png = pngOf(drawPicture({ rows: SAMPLE }));
  const incoming = inbox.hold('today.png', png);
  expect(incoming.content).toEqual({ ticket: 1, length: png.length, isPicture: true });
  const reading = exchange.receive(incoming);
  expect([shell.dialog, exchange.isPicture, exchange.picture]).toEqual(['import', true, undefined]);
  await reading;
  const { attempt, crop } = exchange.picture;
  expect([regionRows(attempt.puzzle), crop.data.length]).toEqual([SAMPLE, 4 * crop.width * crop.height]);
});

test("a picture's game has its crosses, and an earlier game of its puzzle takes its colours", async () => {
  const { opener, current, put, relaunch } = await startPlaying();
  const plain = lettered('no-touching', ...SAMPLE);
  const painted = { ...plain, regions: { ...plain.regions, painted: true } };
  const open = (puzzle, crosses = []) =>
    opener.open({ board: { puzzle, queens: [], crosses }, from: 'picture' });
  await open(plain);
  put('queen', 'e6');
  const { id } = current.game;
  opener.free(8);
  await open(painted);
  put('queen', 'b5');
  await settled();
  expect((await relaunch()).current.game).toMatchObject({ id, puzzle: painted });

  await open(painted, [{ row: 0, col: 0 }]);
  expect(current.attempt).toEqual({ puzzle: painted, queens: [], crosses: [{ row: 0, col: 0 }] });
});
