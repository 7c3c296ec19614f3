import { keepMatchable } from '@shared/solver/search/matching';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const BITS = [0, 1, 7, 16, 30, 31].map((index) => 1 << index);
const union = (masks) => masks.reduce((all, each) => all | each, 0);

const matchingsOf = ([first, ...rest], used = 0) =>
  first === undefined
    ? [[]]
    : BITS.filter((bit) => bit & first & ~used).flatMap((bit) =>
        matchingsOf(rest, used | bit).map((others) => [bit, ...others]),
      );

test('keeps just the choices that trying every matching finds in use', () => {
  const sixHouses = fc.array(fc.subarray(BITS, { minLength: 1 }).map(union), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(sixHouses, (choices) => {
      const all = matchingsOf(choices);
      const kept = Int32Array.from(choices);
      expect(keepMatchable(kept, 0b111111)).toBe(all.length > 0);
      if (all.length > 0)
        expect([...kept]).toEqual(choices.map((_, house) => union(all.map((each) => each[house]))));
    }),
    { numRuns: 500 },
  );
});
