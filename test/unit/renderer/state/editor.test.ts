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
  app.draft.setKind('regions');
  app.draft.mark({ queen: [at(7, 7)], cross: [at(6, 0)] });
  app.draft.paint([at(7, 0)], 3);
  app.draft.resize(4);
  app.draft.mark({ queen: [at(0, 1)] });
  expect(app.draft.position).toMatchObject({ size: 4, queens: [at(0, 1)], blocked: [] });

  const { draft } = await app.relaunch();
  expect(draft.size).toBe(4);
  draft.resize(8);
  expect(draft.position).toMatchObject({ queens: [at(0, 1), at(7, 7)], blocked: [at(6, 0)] });
  expect(draft.position.regions.map[56]).toBe(3);
});

test('regions are ready once every square is painted and they number n', async () => {
  const { draft } = await startPlaying();
  draft.setKind('no-touching');
  draft.resize(4);
  const row = (index) => allSquares(4).filter(({ row }) => row === index);
  [0, 1, 2].forEach((index) => draft.paint(row(index), index));
  expect(draft.ready.error).toBe(
    'This board needs 4 regions, and has 3. Paint the 4 squares with no colour.',
  );
  draft.paint(row(3), 0);
  expect(draft.ready.error).toBe('This board needs 4 regions, and has 3.');
  draft.paint(row(3), 3);
  expect(makeId(draft.ready.value)).toBe(makeId(lettered('no-touching', 'AAAA', 'BBBB', 'CCCC', 'DDDD')));
});

test('a drag paints every square that it passes, in one step', async () => {
  const { draft } = await startPlaying();
  draft.setKind('regions');
  const drag = new Brush(draft).press(at(0, 0), false);
  drag.move(at(0, 3));
  drag.drop(at(0, 3));
  expect(draft.position.regions.map.slice(0, 5)).toEqual([0, 0, 0, 0, -1]);
  draft.step(-1);
  expect(draft.position.regions.map).not.toContain(0);
});

test('a board that is brought into the editor keeps its shapes and its colours', async () => {
  const { draft } = await startPlaying();
  const board = lettered('regions', 'XXQQ', 'XMMQ', 'ZMMQ', 'ZZZZ');
  const colours = (position) => position.regions.map.map((region) => regionColours(position).get(region));
  draft.replace(board);
  expect(makeId(draft.ready.value)).toBe(makeId(board));
  expect(colours(draft.position)).toEqual(colours(board));
});
