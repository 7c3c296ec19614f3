/** 0, 1, … length − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
