import { COLOUR_NAMES, contrast, paintedIn, regionColours } from '@shared/board/colours';
import { KINDS } from '@shared/board/rules';
import { positionSchema } from '@shared/board/schema';
import { generate } from '@shared/generate/generate';
import { readerOf } from '@shared/hint/words/phrases';
import { samePuzzle } from '@shared/id/same-puzzle';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { lettered } from '../../../support/boards';

const painted = (position) => position.regions.map.map((region) => regionColours(position).get(region));

test('colours follow the shapes, not the letters', () => {
  expect(painted(lettered('regions', 'ZZQQ', 'ZMMQ', 'AMMQ', 'AAAA'))).toEqual(
    painted(lettered('regions', 'AABB', 'ACCB', 'DCCB', 'DDDD')),
  );
});

test.each([6, 9, 12])('at size %i every region has its own colour, far from its neighbours’', (size) => {
  const colours = painted(generate({ kind: KINDS[1], size, level: 'easy', seed: 'colours' }).value.position);
  expect(new Set(colours)).toEqual(new Set(COLOUR_NAMES.slice(0, size)));
  colours.forEach((colour, at) => {
    for (const other of [colours[at + size], (at + 1) % size > 0 && colours[at + 1]]) {
      // Five times the smallest difference that can be seen, which in OKLab is about 0.02.
      if (other && other !== colour) expect(contrast(colour, other)).toBeGreaterThan(0.1);
    }
  });
});

test('a board keeps colours of its own, which name its regions and leave it the same puzzle', () => {
  const plain = lettered('regions', 'AABB', 'ACCB', 'DCCB', 'DDDD');
  const colours = new Map(['red', 'white', 'teal', 'blue'].entries());
  const stored = JSON.stringify({ ...plain, regions: paintedIn(plain.regions, colours) });
  const board = v.parse(positionSchema, JSON.parse(stored));
  expect(painted(board).slice(8, 12)).toEqual(['blue', 'teal', 'teal', 'white']);
  expect(samePuzzle(board, plain)).toBe(true);

  const corner = (rules) => readerOf(rules).names.zone({ kind: 'region', index: rules.regions.map[0] });
  expect([corner(board), corner(plain)]).toEqual(['the red region', 'region A']);
});
