import { COLOUR_NAMES, regionColours } from '@shared/board/colours';
import { LEVELS } from '@shared/deduce/level';
import { UNPAINTED } from '@shared/design/painting';
import { finishPainting } from '@shared/generate/generate';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { countPieces } from '../../../support/puzzles';

const LETTERS = { k: 'pink', g: 'green', b: 'blue', y: 'yellow', r: 'red', o: 'orange' };

function painted(rows, blocked = []) {
  const paint = [...rows.replaceAll(' ', '')].map((letter) =>
    letter === '.' ? UNPAINTED : COLOUR_NAMES.indexOf(LETTERS[letter]),
  );
  return { size: Math.sqrt(paint.length), paint, blocked };
}

const HEART = '......... ..kk.kk.. .kkkkkkk. .kkkkkkk. ..kkkkk.. ...kkk... ....k.... ......... .........';

test.each(LEVELS)('a pink heart stays a pink heart in a puzzle that is %s', (level) => {
  const painting = painted(HEART);
  const made = finishPainting(painting, { kind: 'no-touching', level, seed: 'heart' }).value;
  const { position } = made;
  expect(made.level).toBe(level);
  expect(oracleSolutions(position, 2)).toEqual([made.solution]);
  expect(countPieces(position)).toBe(9);
  expect(position.regions.map.map((region) => regionColours(position).get(region) === 'pink')).toEqual(
    painting.paint.map((colour) => colour !== UNPAINTED),
  );
});

test('blocked squares stay blocked, whether they are painted or not', () => {
  const blocked = [
    { row: 0, col: 0 },
    { row: 2, col: 2 },
  ];
  const { position, solution } = finishPainting(painted(HEART, blocked), {
    kind: 'regions',
    level: 'medium',
    seed: '',
  }).value;
  expect(position.blocked).toEqual(blocked);
  expect(oracleSolutions(position, 2)).toEqual([solution]);
});

test('with every colour used, the rest can be filled only if the regions may spread', () => {
  const painting = painted('kk.... ...gg. .....b yy...b ..rr.. ...oo.');
  const request = { kind: 'no-touching', level: 'easy', seed: '' };
  expect(finishPainting(painting, request).error.code).toBe('level-not-found');
  const { position, solution } = finishPainting(painting, { ...request, spread: true }).value;
  expect(oracleSolutions(position, 2)).toEqual([solution]);
  expect(position.regions.map.filter((colour, at) => colour === painting.paint[at])).toHaveLength(12);
});
