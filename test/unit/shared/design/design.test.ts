import { regionColours } from '@shared/board/colours';
import { LEVELS } from '@shared/deduce/level';
import { DESIGNS, FAMILIES, PICTURES, placingsOf } from '@shared/design/design';
import { DESIGN_KINDS, offersFor } from '@shared/design/offers';
import { paintedRegions } from '@shared/design/painting';
import { findDesign } from '@shared/design/recognise';
import { PROVEN_SEEDS, tryDesign } from '@shared/generate/designed';
import { generate } from '@shared/generate/generate';
import { makeId, parseId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { countPieces } from '../../../support/puzzles';

const made = ({ design, ...offer }, seed = 'test') => generate({ ...offer, design: design.name, seed }).value;

test('there are 80 pictures and 5 families, each with its own name and title', () => {
  expect(PICTURES.length).toBeGreaterThanOrEqual(80);
  expect(FAMILIES.length).toBeGreaterThanOrEqual(5);
  for (const key of ['name', 'title'])
    expect(new Set(DESIGNS.map((design) => design[key])).size).toBe(DESIGNS.length);
});

test('every letter of a drawing is a colour', () => {
  for (const design of DESIGNS) {
    const letters = design.draw(12).join('').replaceAll('.', '');
    expect(paintedRegions(placingsOf(design, 12)[0]).flat(), design.name).toHaveLength(letters.length);
  }
});

test('every gap in the album can be played at every level', () => {
  const lacking = DESIGNS.flatMap(({ name }) =>
    LEVELS.filter((level) => offersFor({ design: name, level }).length === 0).map(
      (level) => `${name} ${level}`,
    ),
  );
  expect(lacking).toEqual([]);
});

test.each(DESIGN_KINDS)('%s has designs at every level from size 9 to 12', (kind) => {
  for (const size of [9, 10, 11, 12])
    for (const level of LEVELS) expect(offersFor({ kind, size, level }), `${size} ${level}`).not.toEqual([]);
});

// The benchmark makes every offer. These few show a change to the generator that calls for a new survey.
const SOME = offersFor({}).filter(({ size }, at) => size <= 9 && at % 101 === 0);

test.each(SOME)('$design.name as $kind $size $level is a sound puzzle, and is known by its ID', (offer) => {
  for (const seed of PROVEN_SEEDS) expect(tryDesign(offer, seed)).toBeDefined();
  const { position, level, solution } = made(offer);
  expect(level).toBe(offer.level);
  expect(oracleSolutions(position, 2)).toEqual([solution]);
  expect(countPieces(position)).toBe(offer.size);
  expect(findDesign(parseId(makeId(position)).value).design).toBe(offer.design);
});

test('the heart is red, the rest is pale, and a heart in another colour is not ours', () => {
  const { position } = made(offersFor({ design: 'heart', level: 'easy' })[0]);
  const colours = position.regions.map.map((region) => regionColours(position).get(region));
  expect(colours.filter((colour) => colour === 'red')).toHaveLength(27);
  expect(['red', 'cyan', 'lilac', 'mint', 'peach', 'sand', 'white', 'pink', 'grey', 'yellow']).toEqual(
    expect.arrayContaining(colours),
  );
  const map = position.regions.map.map((region) => 25 - region);
  expect(findDesign({ ...position, regions: { ...position.regions, map } })).toBeUndefined();
});

test('a plain puzzle has no design', () => {
  for (const size of [6, 7, 8, 9])
    expect(
      findDesign(generate({ kind: 'no-touching', size, level: 'easy', seed: '' }).value.position),
    ).toBeUndefined();
});
