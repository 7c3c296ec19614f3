import { sharedLane } from '../board/lane';
import { sameSquare, type Square } from '../board/square';

// Every solution has a queen on each edge of the board; one in a corner serves two. An edging says where:
// four bytes, each the distance clockwise along its edge. The top edge's is the highest, then right,
// bottom and left. A quarter turn of the board then only rotates the bytes.

export type Edging = number;

export function edgeQueens(edging: Edging, size: number): Square[] {
  const last = size - 1;
  return [
    { row: 0, col: topColumn(edging) },
    { row: (edging >> 16) & 255, col: last },
    { row: last, col: last - ((edging >> 8) & 255) },
    { row: last - (edging & 255), col: 0 },
  ];
}

export function topColumn(edging: Edging): number {
  return edging >> 24;
}

function turned(edging: Edging): Edging {
  return (edging << 8) | (edging >>> 24);
}

/** A mirror swaps left with right, and measures every edge from its other end. */
function mirrored(edging: Edging, size: number): Edging {
  const swapped = (edging & 0xff00ff00) | (turned(turned(edging)) & 0x00ff00ff);
  return (size - 1) * 0x01010101 - swapped;
}

/** The edging under each of the eight symmetries. Some may be equal. */
export function imagesOf(edging: Edging, size: number): Edging[] {
  const images = [edging, mirrored(edging, size)];
  for (let at = 0; at < 6; at++) images.push(turned(images[at]));
  return images;
}

/** The least edging of each family of rotations and mirrors, if its queens are at peace. */
export function leadingEdgings(size: number): Edging[] {
  const edgings = [];
  // In the least of a family, no edge queen is nearer to a corner than the top one.
  for (let top = 0, far = size - 1; top <= far; top++, far--) {
    for (let right = top; right <= far; right++) {
      for (let bottom = top; bottom <= far; bottom++) {
        for (let left = top; left <= far; left++) {
          const edging = (top << 24) | (right << 16) | (bottom << 8) | left;
          if (atPeace(edgeQueens(edging, size)) && Math.min(...imagesOf(edging, size)) === edging) {
            edgings.push(edging);
          }
        }
      }
    }
  }
  return edgings;
}

function atPeace(queens: Square[]): boolean {
  return queens.every((a, at) =>
    queens.every((b, other) => other >= at || sameSquare(a, b) || !sharedLane(a, b)),
  );
}
