import { emptyPosition } from '../board/position';
import type { Square } from '../board/square';
import { grow, growIfOpen, rootOf, type Branch } from './branch';
import { isOpen } from './rows';

// Every solution has a queen on each edge of the board; one in a corner serves two. An edging says where:
// four bytes, each a distance clockwise along an edge. The top edge's is the highest, then right, bottom
// and left. A quarter turn of the board then only rotates the bytes.
type Edging = number;

/** The least edging of a family of rotations and mirrors. */
export interface EdgeFamily {
  readonly edging: Edging;
  /** The branch with its first three queens, which many families share. */
  readonly stem: Branch;
  readonly lastQueen: Square;
}

export function edgeFamilies(size: number): EdgeFamily[] {
  const last = size - 1;
  const root = rootOf(emptyPosition(size));
  const families = [];
  // In the least of a family, no edge queen is nearer to a corner than the top one.
  for (let top = 0, far = last; top <= far; top++, far--) {
    const one = grow(root, { row: 0, col: top });
    for (let right = top; right <= far; right++) {
      const two = growIfOpen(one, { row: right, col: last });
      for (let bottom = top; two && bottom <= far; bottom++) {
        const stem = growIfOpen(two, { row: last, col: last - bottom });
        for (let left = top; stem && left <= far; left++) {
          const edging = (top << 24) | (right << 16) | (bottom << 8) | left;
          const lastQueen = { row: last - left, col: 0 };
          if (isOpen(stem.rows, lastQueen) && Math.min(...imagesOf(edging, size)) === edging) {
            families.push({ edging, stem, lastQueen });
          }
        }
      }
    }
  }
  return families;
}

/** The top queen's column in each member of the family. */
export function topColumns({ edging }: EdgeFamily, size: number): number[] {
  return [...new Set(imagesOf(edging, size))].map((image) => image >> 24);
}

/** The edging under each of the eight symmetries. Some may be equal. */
function imagesOf(edging: Edging, size: number): Edging[] {
  const images = [edging, mirrored(edging, size)];
  for (let at = 0; at < 6; at++) images.push(turned(images[at]));
  return images;
}

function turned(edging: Edging): Edging {
  return (edging << 8) | (edging >>> 24);
}

/** A mirror swaps left with right, and measures every edge from its other end. */
function mirrored(edging: Edging, size: number): Edging {
  const swapped = (edging & 0xff00ff00) | (turned(turned(edging)) & 0x00ff00ff);
  return (size - 1) * 0x01010101 - swapped;
}
