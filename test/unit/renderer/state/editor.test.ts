import { regionColours } from '@shared/board/colours';
import { allSquares } from '@shared/board/square';
import { makeId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { Brush } from '../../../../renderer/views/puzzles/editor/brush.svelte';
import { lettered } from '../../../support/boards';
import { startPlaying } from '../../../support/playing';

const at = (row, col) => ({ row, col });

test('what a smaller board hides comes back with a larger one, also after a change and a relaunch', async () => {
  const app = await startPlaying();
  app.editor.setKind('regions');
  app.editor.mark({ queen: [at(7, 7)], cross: [at(6, 0)] });
  app.editor.paint([at(7, 0)], 3);
  app.editor.resize(4);
  app.editor.mark({ queen: [at(0, 1)] });
  expect(app.editor.position).toMatchObject({ size: 4, queens: [at(0, 1)], blocked: [] });

  const { editor } = await app.relaunch();
  expect(editor.size).toBe(4);
  editor.resize(8);
  expect(editor.position).toMatchObject({ queens: [at(0, 1), at(7, 7)], blocked: [at(6, 0)] });
  expect(editor.position.regions.map[56]).toBe(3);
});

test('regions are ready once every square is painted and they number n', async () => {
  const { editor } = await startPlaying();
  editor.setKind('no-touching');
  editor.resize(4);
  const row = (index) => allSquares(4).filter(({ row }) => row === index);
  [0, 1, 2].forEach((index) => editor.paint(row(index), index));
  expect(editor.ready.error).toBe(
    'This board needs 4 regions, and has 3. Paint the 4 squares with no colour.',
  );
  editor.paint(row(3), 0);
  expect(editor.ready.error).toBe('This board needs 4 regions, and has 3.');
  editor.paint(row(3), 3);
  expect(makeId(editor.ready.value)).toBe(makeId(lettered('no-touching', 'AAAA', 'BBBB', 'CCCC', 'DDDD')));
});

test('a drag paints every square that it passes, in one step', async () => {
  const { editor } = await startPlaying();
  editor.setKind('regions');
  const drag = new Brush(editor).press(at(0, 0), false);
  drag.move(at(0, 3));
  drag.drop(at(0, 3));
  expect(editor.position.regions.map.slice(0, 5)).toEqual([0, 0, 0, 0, -1]);
  editor.step(-1);
  expect(editor.position.regions.map).not.toContain(0);
});

test('a board that is brought into the editor keeps its shapes and its colours', async () => {
  const { editor } = await startPlaying();
  const board = lettered('regions', 'XXQQ', 'XMMQ', 'ZMMQ', 'ZZZZ');
  const colours = (position) => position.regions.map.map((region) => regionColours(position).get(region));
  editor.replace(board);
  expect(makeId(editor.ready.value)).toBe(makeId(board));
  expect(colours(editor.position)).toEqual(colours(board));
});

test('a board that is opened in the editor keeps the draft for Undo, across a restart, until it is edited', async () => {
  const first = await startPlaying();
  first.editor.setKind('classic');
  first.editor.mark({ queen: [at(0, 1)] });
  first.editor.replace(lettered('regions', 'AABB', 'AABB', 'CCDD', 'CCDD'));
  first.editor.replace({ size: 5, queens: [], blocked: [at(2, 2)] });

  const second = await first.relaunch();
  expect(second.editor).toMatchObject({ size: 5, hidesDraft: true });
  second.editor.step(-1);
  expect(second.editor.position).toEqual({ size: 8, queens: [at(0, 1)], blocked: [] });
  second.editor.step(1);
  second.editor.mark({ cross: [at(0, 0)] });
  expect((await second.relaunch()).editor).toMatchObject({ size: 5, hidesDraft: false, canUndo: false });
});

test('Undo takes a finished puzzle back to the drawing, after any number of tries, and keeps the title', async () => {
  const app = await startPlaying();
  const { editor } = app;
  editor.resize(4);
  editor.paint([at(0, 0)], 5);
  const drawing = editor.position;
  editor.finish(lettered('no-touching', 'AABB', 'AABB', 'CCDD', 'CCDD'));
  editor.finish(lettered('no-touching', 'AAAA', 'BBBB', 'CCCC', 'DDDD'));
  expect(editor.unfinished).toEqual(drawing);
  editor.retitle('For Max ');
  editor.step(-1);
  expect(editor.position).toEqual({ ...drawing, title: 'For Max' });
  editor.paint([at(0, 1)], 5);
  expect(editor.unfinished).toBeUndefined();
  expect((await app.relaunch()).editor.position.title).toBe('For Max');
});
