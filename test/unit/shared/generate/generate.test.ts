import { generate, generatePractice } from '@shared/generate/generate';
import { REFUSALS } from '@shared/generate/refusal';
import { inWords } from '@shared/result';
import { makeId } from '@shared/id/id';
import { LEVELS, parseLevel } from '@shared/deduce/level';
import { TECHNIQUES } from '@shared/deduce/technique';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { finishes, followHints, fresh, techniqueIn } from '../../../support/player';
import { countPieces, OFFERS } from '../../../support/puzzles';

const MAY_NEED = {
  easy: 'crossfire',
  medium: 'crossfire',
  hard: 'two-into-two',
  expert: 'linked-pairs',
};

const hardestOf = (steps) =>
  TECHNIQUES.findLast((technique) => steps.some(({ hint }) => techniqueIn(hint) === technique));

test.each(OFFERS)(
  '$kind, size $size, $level: one solution, exactly this level, and thinking that lasts',
  (offer) => {
    const { kind, size, level } = offer;
    const { position, solution, level: given } = generate({ ...offer, seed: 'test' }).value;
    expect([position.size, position.regions?.kind ?? 'classic', given]).toEqual([size, kind, level]);
    expect(oracleSolutions(position, 2)).toEqual([solution]);
    if (position.regions) expect(countPieces(position)).toBe(size);

    const steps = followHints(fresh(position));
    expect(steps.pop().hint.kind).toBe('solved');
    expect(new Set(steps.map(({ hint }) => hint.kind))).toEqual(new Set(['last-square', 'pattern']));
    expect(TECHNIQUES.indexOf(hardestOf(steps))).toBeLessThanOrEqual(TECHNIQUES.indexOf(MAY_NEED[level]));
    if (level !== 'expert') expect(finishes(position, level)).toBe(true);
    expect(finishes(position, LEVELS[LEVELS.indexOf(level) - 1] ?? 'none')).toBe(false);

    const patterns = steps.filter(({ hint }) => hint.kind === 'pattern');
    const crossfires = patterns.filter(({ hint }) => techniqueIn(hint) === 'crossfire');
    if (level === 'medium') expect(crossfires.length).toBeGreaterThanOrEqual(3);
    if (level === 'easy' || size < 8) return;
    const stages = new Set(patterns.map(({ attempt }) => attempt.queens.length));
    const toPlace = size - position.queens.length;
    expect(stages.size).toBeGreaterThanOrEqual(3);
    expect(toPlace - Math.max(...stages)).toBeLessThanOrEqual((2 * toPlace) / 3);
  },
);

test.each(OFFERS.filter(({ size }) => size === 6))(
  '$kind, size 6, $level: puzzles seldom repeat',
  (offer) => {
    const ids = Array.from({ length: 30 }, (_, seed) =>
      makeId(generate({ ...offer, seed: String(seed) }).value.position),
    );
    expect(new Set(ids).size).toBeGreaterThan(26);
  },
);

test.each([
  ['classic', 4, 'last-square'],
  ['classic', 5, 'crossfire'],
  ['classic', 6, 'two-into-two'],
  ['classic', 7, 'three-into-three'],
  ['classic', 6, 'linked-pairs'],
  ['regions', 5, 'last-square'],
  ['regions', 5, 'confined'],
  ['regions', 8, 'linked-pairs'],
  ['no-touching', 4, 'confined'],
  ['no-touching', 5, 'crossfire'],
  ['no-touching', 6, 'two-into-two'],
  ['no-touching', 8, 'three-into-three'],
])('a %s practice board of size %i needs %s and nothing harder', (kind, size, technique) => {
  const { position, solution } = generatePractice({ kind, size, technique, seed: 'test' }).value;
  expect(oracleSolutions(position, 2)).toEqual([solution]);
  expect(hardestOf(followHints(fresh(position)))).toBe(technique);
});

test('practice that cannot be had is refused with the cause', () => {
  const refusal = (kind, size, technique) =>
    inWords(REFUSALS, generatePractice({ kind, size, technique, seed: '' }).error);
  expect(refusal('classic', 8, 'confined')).toBe('No Classic puzzle needs Confined.');
  expect(refusal('regions', 5, 'three-into-three')).toMatch(/from 6 to 12/);
  expect(refusal('classic', 4, 'crossfire')).toMatch(/try a larger board/);
});

test.each([
  ['classic', 5, 16],
  ['classic', 17, 16],
  ['classic', 7.5, 16],
  ['regions', 13, 12],
  ['no-touching', NaN, 12],
])('%s size %d is refused with the cause', (kind, size, most) => {
  expect(inWords(REFUSALS, generate({ kind, size, level: 'easy', seed: '' }).error)).toBe(
    `The size must be a whole number from 6 to ${most}, not "${size}".`,
  );
});

test('a level that the size cannot hold is refused, and the others are named', () => {
  expect(inWords(REFUSALS, generate({ kind: 'no-touching', size: 6, level: 'expert', seed: '' }).error)).toBe(
    'A 6 × 6 No touching puzzle can be Easy, Medium or Hard, but is too small for Expert.',
  );
});

test('a level is read in any case, and an unknown one is named', () => {
  expect(parseLevel(' Hard ').value).toBe('hard');
  expect(parseLevel('tough').error).toBe('The level must be easy, medium, hard or expert, not "tough".');
});
