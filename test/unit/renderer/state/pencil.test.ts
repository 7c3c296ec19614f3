import { rewindText } from '@shared/wording/rewind-text';
import { pencilQueens } from '@shared/play/pencil';
import { expect, test } from 'vitest';
import { runCommand } from '../../../../renderer/state/run-command';
import { settled, startPlaying } from '../../../support/playing';

const remarks = ({ shell }) => shell.notices.map(({ text }) => text);

test('a pencil queen takes the place of no queen and no cross', async () => {
  const app = await startPlaying();
  const { current, hand, square } = app;
  app.put('queen', 'a1');
  app.put('cross', 'c2');
  hand.toggle(square('a1'), 'pencil');
  expect(remarks(app)).toEqual(['There is already a queen on a1.']);
  hand.tool = 'pencil';
  hand.press(square('c2'), false).drop(square('c2'));
  expect(remarks(app)).toEqual(['Erase the cross on c2 before you pencil a queen there.']);
  runCommand('failPencil', app);
  expect(current.attempt).toMatchObject({ queens: [square('a1')], crosses: [square('c2')] });
});

test.each([
  ['the first is erased', ['empty', 'a1']],
  ['the second is crossed out', ['cross', 'c2']],
  ['the first is pencilled again', ['empty', 'a1'], ['pencil', 'a1']],
])('a bookmark keeps the order of the pencil queens when %s', async (_, ...moves) => {
  const before = await startPlaying();
  before.put('pencil', 'a1', 'c2', 'e3');
  runCommand('bookmark', before);
  for (const move of moves) before.put(...move);
  runCommand('returnToBookmark', before);
  const { current, square } = await before.relaunch();
  expect(pencilQueens(current)).toEqual(['a1', 'c2', 'e3'].map(square));
});

test('setting a bookmark, and returning to none, say so', async () => {
  const app = await startPlaying();
  runCommand('returnToBookmark', app);
  expect(remarks(app)).toEqual(['This game has no bookmark yet. B sets one.']);
  runCommand('bookmark', app);
  expect(remarks(app)).toEqual(['Board bookmarked. Shift+B returns to it.']);
});

test.each(['failPencil', 'keepPencil'])('%s waits until the pencil card is on show', async (command) => {
  const app = await startPlaying();
  const { current, assistant } = app;
  app.put('pencil', 'a1');
  runCommand('hint', app);
  await settled();
  expect(assistant.shown.kind).toBe('hint');
  runCommand(command, app);
  expect([assistant.shown, pencilQueens(current).length]).toEqual([undefined, 1]);
  runCommand(command, app);
  expect(pencilQueens(current)).toEqual([]);

  app.opener.free(4);
  await settled();
  app.put('pencil', 'a1');
  app.put('queen', 'b4', 'd3', 'a2', 'c1');
  const { marks } = current;
  runCommand(command, app);
  expect(current.marks).toBe(marks);
});

test('Rewind says what became of pencil queens', async () => {
  const app = await startPlaying();
  const { current, assistant } = app;
  app.put('pencil', 'a1', 'a2');
  runCommand('keepPencil', app);
  app.put('pencil', 'h5');
  app.put('cross', 'g7');
  assistant.rewind();
  await settled();
  expect(rewindText(assistant.shown.before, current.marks, 8, current.names)).toBe(
    'It removed the cross on g7 and the pencil queen on h5. It turned the queens on a1 and a2 back to pencil.',
  );
});
