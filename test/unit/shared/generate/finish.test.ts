import { COLOUR_NAMES } from '@shared/board/colours';
import { LEVELS } from '@shared/deduce/level';
import { finishPuzzle } from '@shared/generate/finish';
import { finishingText, movedSquares } from '@shared/wording/finishing';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { lowestLevel } from '../../../support/player';
import { countPieces } from '../../../support/puzzles';

const LETTERS = { k: 'pink', g: 'green', b: 'blue', y: 'yellow', r: 'red', o: 'orange', p: 'purple' };

function painted(rows, kind = 'no-touching') {
  const map = [...rows.replaceAll(' ', '')].map((letter) => COLOUR_NAMES.indexOf(LETTERS[letter]));
  return { size: Math.sqrt(map.length), queens: [], blocked: [], regions: { kind, map, painted: true } };
}

const finish = (position, level = 'easy') => finishPuzzle({ position, level, seed: 'friend' });

function finished(draft, level) {
  const { value } = finish(draft, level);
  expect(oracleSolutions(value, 2)).toHaveLength(1);
  expect(new Set(value.regions.map).size).toBe(draft.size);
  return value;
}

const HEART = '........ .kk.kk.. kkkkkkk. kkkkkkk. .kkkkk.. ..kkk... ...k.... ........';
const BIG_HEART = '.kk..kk. kkkkkkkk kkkkkkkk kkkkkkkk .kkkkkk. ..kkkk.. ...kk... ........';

test.each([
  ['a heart', HEART],
  ['an outline', '.rr..rr. r..rr..r r......r r......r .r....r. ..r..r.. ...rr... ........'],
  ['a letter', '...pp... ..p..p.. .p....p. .p....p. .pppppp. .p....p. .p....p. ........'],
  ['a smiley', '........ ..b..b.. ..b..b.. ........ .r....r. ..rrrr.. ........ ........'],
])('%s keeps exactly its squares and colours', (_, rows) => {
  const draft = painted(rows);
  const puzzle = finished(draft);
  const { map } = draft.regions;
  expect(puzzle.regions.map.map((colour) => (map.includes(colour) ? colour : -1))).toEqual(map);
  expect(finishingText(draft, puzzle, 'chess')).toBe('It kept all that you painted.');
});

test.each(LEVELS)('a heart too big for one queen stays mostly pink, in a puzzle that is %s', (level) => {
  const draft = painted(BIG_HEART, 'regions');
  const puzzle = finished(draft, level);
  const colours = (inside) =>
    puzzle.regions.map.flatMap((colour, at) =>
      draft.regions.map[at] >= 0 === inside ? COLOUR_NAMES[colour] : [],
    );
  expect(lowestLevel(puzzle) ?? 'expert').toBe(level);
  expect(colours(true).filter((colour) => colour === 'pink').length).toBeGreaterThan(20);
  expect(['pink', 'magenta', 'plum', 'lilac']).toEqual(expect.arrayContaining(colours(true)));
  expect(colours(false).filter((colour) => colours(true).includes(colour))).toEqual([]);
  expect(finishingText(draft, puzzle, 'chess')).toMatch(/^The pink holds [34] queens, so some of it is now/);
});

test('given queens, blocks and the title are kept', () => {
  const own = { queens: [{ row: 0, col: 1 }], blocked: [{ row: 2, col: 2 }], title: 'Mine' };
  expect(finished({ ...painted(HEART), ...own })).toMatchObject(own);
});

test('with every colour used, the unpainted squares join them', () => {
  const draft = painted('kk.... ...gg. .....b yy...b ..rr.. ...oo.');
  expect(finished(draft).regions.map.filter((colour, at) => colour === draft.regions.map[at])).toHaveLength(
    12,
  );
});

test.each([
  ['two solutions', 'yyyy bbbb gggg oooo', 2],
  ['no solution', 'ybbg gggg oogg oooo', 0],
])('one moved square is enough for a painted board with %s', (_, rows, solutions) => {
  const draft = painted(rows);
  expect(oracleSolutions(draft)).toHaveLength(solutions);
  const puzzle = finished(draft);
  expect(puzzle.regions.map.filter((colour, at) => colour !== draft.regions.map[at])).toHaveLength(1);
  expect(movedSquares(draft, puzzle)).toHaveLength(1);
  expect(finishingText(draft, puzzle, 'chess')).toMatch(/^It moved [a-d][1-4] across a border\.$/);
});

test('moving many borders cuts no region', () => {
  expect(countPieces(finished(painted('yyyyyy bbbbbb gggggg oooooo pppppp kkkkkk')))).toBe(6);
});

test('no square is moved that could be put back', () => {
  const draft = painted('kkkppyy oooggyy ggggggy bbbrrry bbbrrry bbbrrry bbbrrry');
  const puzzle = finished(draft);
  for (const { row, col } of movedSquares(draft, puzzle)) {
    const map = puzzle.regions.map.with(row * 7 + col, draft.regions.map[row * 7 + col]);
    const back = { ...puzzle, regions: { ...puzzle.regions, map } };
    expect([countPieces(back), oracleSolutions(back, 2).length]).not.toEqual([7, 1]);
  }
});

test.each([
  ['too-many-colours', 'ybgopk r..... ...... ...... ...... ......'],
  ['no-room-for-queens', 'y.b... ...... ...... ...... ...... ......'],
  ['size-not-finished', 'y... .... .... ....'],
])('a draft that cannot be finished is refused as %s', (code, rows) => {
  expect(finish(painted(rows)).error[0]).toBe(code);
});
