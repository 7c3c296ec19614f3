import { takeIn } from '@shared/exchange/take-in';
import { makeGameFile } from '@shared/exchange/game-file';
import { boardAt, eachBoard } from '@shared/notation/board-list';
import { makeId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { puzzleGame, saved } from '../../../support/games';
import { boardsIn, refusalOf } from '../../../support/reading';

const GAME = saved(puzzleGame(drawn('.Q..', '#...', '....', '....'), 'game'));
const FILE = makeGameFile(GAME);
const { queenside, data } = JSON.parse(FILE);
const SORTED = JSON.stringify({ data, queenside }, null, 2);

test.each([
  ['as it was saved', Buffer.from(FILE)],
  ['in UTF-16', Buffer.from(`\ufeff${FILE}\r\n`, 'utf16le')],
  ['with its keys sorted', Buffer.from(SORTED)],
  ['pasted', `\n ${FILE}\n`],
  ['pasted from a terminal', `me@box:~$ cat 1.queens\n${FILE}\nme@box:~$ `],
  ['pasted under a caption', `My game:\n\n${FILE}`],
  ['pasted in a code fence', `\`\`\`json\n${SORTED}\n\`\`\`\n`],
])('a saved game is known by its content: %s', (_, content) => {
  expect(takeIn(content)).toEqual({ game: GAME });
});

test('a game that is cut short is damaged, even if the mark of a game is gone', () => {
  expect(refusalOf(SORTED.slice(0, 200))).toMatch(/saved game is damaged/);
});

test('a board that mentions the game is no saved game', () => {
  expect(takeIn('{"size":1,"queens":[],"from":"queenside"}').boards.total).toBe(1);
});

test('the list holds each board whole, on every page', () => {
  const id = makeId(drawn('.Q', '#.'));
  const text = `Mine\n[1,2,1]\n${id}\nAAB\nACB\nCCB\n\n`.repeat(70);
  const list = structuredClone(takeIn(text).boards);
  expect(list.total).toBe(210);
  expect([...eachBoard(list)]).toEqual(boardsIn(text));
  expect([0, 99, 100, 209].map((index) => boardAt(list, index).line)).toEqual([2, 233, 234, 487]);
});

test('each board is seen once', () => {
  const seen = [];
  takeIn('2413\n'.repeat(250), (board) => (seen.push(board.line), board));
  expect(seen).toEqual(Array.from({ length: 250 }, (_, at) => at + 1));
});

test('only the start of a long text comes back to be shown', () => {
  const { excerpt } = takeIn('2413\n'.repeat(20_000));
  expect(excerpt).toEqual({ text: `${'2413\n'.repeat(400)}\n…`, whole: false });
});
