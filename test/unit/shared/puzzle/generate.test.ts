import { SYMMETRIES, turnPosition } from '@shared/board/symmetry';
import { assess } from '@shared/puzzle/assess';
import { generate } from '@shared/puzzle/generate';
import { makeId } from '@shared/puzzle/id';
import { LEVELS, parseLevel } from '@shared/puzzle/level';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { CHAIN_LIMIT, finishes, followHints, fresh } from '../../../support/player';

const SIZES = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

describe.each(LEVELS)('%s', (level) => {
  test.each(SIZES)('size %i has one solution, and needs exactly this level', (size) => {
    const { position, solution } = generate({ size, level, seed: 'test' }).value;
    expect(oracleSolutions(position, 2)).toEqual([solution]);

    const hints = followHints(fresh(position)).map(({ hint }) => hint);
    expect(hints.pop().kind).toBe('solved');
    for (const { kind, chain } of hints) {
      expect(['forced', 'elimination']).toContain(kind);
      expect(chain?.forced.length ?? -1).toBeLessThanOrEqual(CHAIN_LIMIT[level]);
    }
    const lower = LEVELS[LEVELS.indexOf(level) - 1];
    if (lower) expect(finishes(position, CHAIN_LIMIT[lower])).toBe(false);
  });

  test.each([6, 8])('puzzles of size %i seldom repeat', (size) => {
    const ids = Array.from({ length: 100 }, (_, seed) =>
      makeId(generate({ size, level, seed: String(seed) }).value.position),
    );
    expect(new Set(ids).size).toBeGreaterThan(90);
  });
});

test('turning or mirroring a puzzle never changes its level', () => {
  const request = fc.record({
    size: fc.constantFrom(...SIZES),
    level: fc.constantFrom(...LEVELS),
    seed: fc.string(),
  });
  fc.assert(
    fc.property(request, (asked) => {
      const { position } = generate(asked).value;
      for (const symmetry of SYMMETRIES)
        expect(assess(turnPosition(position, symmetry)).grade).toBe(asked.level);
    }),
  );
});

test.each([5, 17, 7.5, NaN])('size %d is refused with the cause', (size) => {
  expect(generate({ size, level: 'easy', seed: '' }).error).toBe(
    `The size must be a whole number from 6 to 16, not "${size}".`,
  );
});

test('a level is read in any case, and an unknown one is named', () => {
  expect(parseLevel(' Hard ').value).toBe('hard');
  expect(parseLevel('tough').error).toBe('The level must be easy, medium, hard or expert, not "tough".');
});
