import { emptyPosition } from '../../board/position';
import type { Square } from '../../board/square';
import { grow, growIfOpen, rootOf, type Branch } from '../search/branch';
import { isOpen } from '../search/rows';

// The two rows and two columns nearest the middle make a ring, which every rotation and mirror maps to itself.
// A solution has a queen on each of its four sides; one where two cross serves both. A placing says where: four
// bytes, each a distance clockwise along a side. The top side's is the highest, then right, bottom and left.
// A quarter turn of the board then only rotates the bytes.
type Placing = number;

/** The least of a family of placings that are rotations and mirrors of each other. */
export interface RingFamily {
  /** The branch with its first three queens, which many families share. */
  readonly stem: Branch;
  readonly lastQueen: Square;
  readonly members: number;
}

/** Any ring would do. Queens near the middle attack the most, and so leave the least to search. */
export function ringFamilies(size: number): RingFamily[] {
  const last = size - 1;
  const near = Math.max(0, (size >> 1) - 1);
  const far = last - near;
  const root = rootOf(emptyPosition(size));
  const families = [];
  // In the least of a family, no queen is nearer to an end of her side than the top one.
  for (let top = 0, most = last; top <= most; top++, most--) {
    const one = grow(root, { row: near, col: top });
    for (let right = top; right <= most; right++) {
      const two = growIfOpen(one, { row: right, col: far });
      for (let bottom = top; two && bottom <= most; bottom++) {
        const stem = growIfOpen(two, { row: far, col: last - bottom });
        for (let left = top; stem && left <= most; left++) {
          const lastQueen = { row: last - left, col: near };
          if (!isOpen(stem.rows, lastQueen)) continue;
          const members = membersLedBy((top << 24) | (right << 16) | (bottom << 8) | left, size);
          if (members > 0) families.push({ stem, lastQueen, members });
        }
      }
    }
  }
  return families;
}

/** The size of the placing's family, or 0 if another member is less. */
function membersLedBy(placing: Placing, size: number): number {
  let unchanged = 0;
  for (let at = 0, image = placing; at < 8; at++) {
    if (image < placing) return 0;
    if (image === placing) unchanged++;
    image = at === 3 ? mirrored(image, size) : turned(image);
  }
  return 8 / unchanged;
}

function turned(placing: Placing): Placing {
  return (placing << 8) | (placing >>> 24);
}

/** A mirror swaps left with right, and measures every side from its other end. */
function mirrored(placing: Placing, size: number): Placing {
  const swapped = (placing & 0xff00ff00) | (turned(turned(placing)) & 0x00ff00ff);
  return (size - 1) * 0x01010101 - swapped;
}
