import { bech32m } from '@scure/base';
import { COLOUR_NAMES } from '@shared/board/colours';
import { titled } from '@shared/board/title';
import { makeFullId, makeId, parseId } from '@shared/id/id';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyScatteredRegions, anySize, anySquares, drawn, lettered } from '../../../support/boards';

const inOrder = (squares) => squares.toSorted((a, b) => a.row - b.row || a.col - b.col);

const anyPosition = anySize.chain((size) =>
  fc
    .tuple(anySquares(size, size * size), fc.oneof(fc.nat(4), fc.nat(size * size)))
    .map(([squares, split]) => ({
      size,
      queens: inOrder(squares.slice(0, split)),
      blocked: inOrder(squares.slice(split)),
    })),
);

const sample = drawn('.#..#.', '...Q..', '#.....', '..##..', '......', '.#...#');

test('an ID gives back any position', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      expect(parseId(makeId(position))).toEqual({ ok: true, value: position });
    }),
  );
});

const anyRegionBoard = anyPosition
  .filter(({ size }) => size <= 26)
  .chain((position) => anyScatteredRegions(position.size).map((regions) => ({ ...position, regions })));

test('an ID gives back any board with regions, however scattered', () => {
  fc.assert(
    fc.property(anyRegionBoard, (position) => {
      expect(parseId(makeId(position))).toEqual({ ok: true, value: position });
    }),
  );
});

test("a region board's ID depends on its kind and not on its letters", () => {
  const id = makeId(lettered('regions', 'AABB', 'ACCB', 'ACDB', 'DDDD'));
  expect(id).toMatchInlineSnapshot(`"qs-qsh9snkr2mcckz"`);
  expect(makeId(lettered('regions', 'ZZQQ', 'ZAAQ', 'ZAXQ', 'XXXX'))).toBe(id);
  expect(makeId(lettered('no-touching', 'AABB', 'ACCB', 'ACDB', 'DDDD'))).not.toBe(id);
});

test('an ID with too few regions is no puzzle', () => {
  expect(parseId(makeId(lettered('regions', 'AAB', 'AAB', 'AAB'))).ok).toBe(false);
});

test('an ID that has been shared keeps its meaning', () => {
  expect(makeId(sample)).toMatchInlineSnapshot(`"qs-y3urf3px9j9ppas"`);
});

const idOf = (...digits) => bech32m.encode('qs', digits).replace('qs1', 'qs-');

test('an ID is the number that the docs describe, and no other spelling of it', () => {
  // Size 2, then one queen, whose square ranks second of four: 1 + 32 × (1 + 5 × 1) = 6 × 32 + 1.
  expect(makeId(drawn('.Q', '..'))).toBe(idOf(6, 1));
  expect(parseId(idOf(0, 6, 1)).error).toMatch(/damaged/);
  expect(parseId(idOf(31, 31, 31, 6, 1)).error).toMatch(/damaged/);
});

test('the order of the squares does not change the ID', () => {
  expect(makeId({ ...sample, blocked: sample.blocked.toReversed() })).toBe(makeId(sample));
});

test('letter case and stray spaces do not matter', () => {
  const typed = [...makeId(sample)].map((each, at) => (at % 2 ? each.toUpperCase() : ` ${each}`)).join('');
  expect(parseId(`\t${typed}\r\n`)).toEqual({ ok: true, value: sample });
});

test('every wrong, missing, extra or swapped character is caught', () => {
  const id = makeId(sample);
  for (let at = 3; at < id.length; at++) {
    const [before, after] = [id.slice(0, at), id.slice(at + 1)];
    const typos = [...'abcdefghijklmnopqrstuvwxyz0123456789-'].flatMap((key) => [
      before + key + after,
      before + key + id.slice(at),
    ]);
    typos.push(before, before + after, before + after.slice(0, 1) + id[at] + after.slice(1));
    for (const typo of typos.filter((each) => each !== id)) expect(parseId(typo).error).toMatch(/damaged/);
  }
});

test('other text is refused with the cause', () => {
  expect(parseId('').error).toBe('A puzzle ID starts with "qs-".');
  expect(parseId(`qs-${'q'.repeat(100_000)}`).error).toMatch(/damaged/);
});

test('a full ID gives back the colours and title, which make it no other puzzle', () => {
  const anyColours = fc.shuffledSubarray([...Array(26).keys()], { minLength: 26 });
  fc.assert(
    fc.property(anyRegionBoard, anyColours, fc.string({ unit: 'binary' }), (plain, colours, text) => {
      const map = plain.regions.map.map((region) => colours[region]);
      const own = { ...plain, regions: { ...plain.regions, map, painted: true }, ...titled(text) };
      expect(parseId(makeFullId(own))).toEqual({ ok: true, value: own });
      expect(makeId(own)).toBe(makeId(plain));
      expect(makeFullId(plain)).toBe(makeId(plain));
    }),
    { numRuns: 40 },
  );
});

test('a full ID that has been shared keeps its meaning', () => {
  const { regions, ...board } = lettered('regions', 'FFZZ', 'FAAZ', 'FAMZ', 'MMMM');
  const own = { ...board, regions: { ...regions, painted: true }, title: 'Zoë' };
  expect(makeFullId(own)).toMatchInlineSnapshot(`"qs-q3j6ngn39dsammm7hcrvqp6gh"`);
  expect(COLOUR_NAMES.join(' ')).toMatchInlineSnapshot(
    `"yellow blue green orange purple pink grey red teal brown cyan lime magenta olive lilac mint slate gold peach indigo jade plum sand azure rust white"`,
  );
});

test('an ID cannot bring a title with control characters, or one that is too long', () => {
  for (const title of ['a\u001b[2Jb', 'a'.repeat(41)])
    expect(parseId(makeFullId({ ...sample, title })).error).toMatch(/damaged/);
});
