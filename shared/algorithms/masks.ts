import { range } from '../range';

/** As a number is written: bit 0, which is column 0, comes last. Bits beyond the board are left out. */
export function binary(mask: number, size: number): string {
  return (mask >>> 0).toString(2).padStart(size, '0').slice(-size);
}

/** As the board is drawn: column 0 comes first. */
export function byColumn(mask: number, size: number): boolean[] {
  return range(size).map((col) => ((mask >>> col) & 1) === 1);
}
