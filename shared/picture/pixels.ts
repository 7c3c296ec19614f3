/** Four bytes to a pixel, in reading order: red, green, blue and opacity, which is full. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** A stretch of one axis, in pixels. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Box {
  readonly x: Span;
  readonly y: Span;
}

export function lengthOf({ from, to }: Span): number {
  return to - from;
}

/** How much two spans share. It is negative if they are apart. */
export function overlap(a: Span, b: Span): number {
  return Math.min(a.to, b.to) - Math.max(a.from, b.from);
}

/** Averages each `factor` × `factor` pixels into one. */
export function shrink(picture: Pixels, factor: number): Pixels {
  if (factor === 1) return picture;
  const [width, height] = [Math.floor(picture.width / factor), Math.floor(picture.height / factor)];
  const data = new Uint8Array(4 * width * height);
  const totals = new Uint32Array(4 * width);
  for (let row = 0; row < height; row++) {
    totals.fill(0);
    for (let line = 0; line < factor; line++) {
      let at = 4 * (row * factor + line) * picture.width;
      for (let col = 0; col < 4 * width; col += 4)
        for (let byte = 0; byte < 4 * factor; byte++) totals[col + (byte % 4)] += picture.data[at++];
    }
    for (let at = 0; at < totals.length; at++) data[4 * row * width + at] = 0.5 + totals[at] / factor ** 2;
  }
  return { width, height, data };
}

/** The colour at a point, blended from the four pixels around it. */
export function colourAt({ width, height, data }: Pixels, x: number, y: number): Rgb {
  const across = Math.max(0, Math.min(x - 0.5, width - 1.001));
  const down = Math.max(0, Math.min(y - 0.5, height - 1.001));
  const corner = 4 * (Math.floor(down) * width + Math.floor(across));
  const inRow = (at: number): number => data[at] + (data[at + 4] - data[at]) * (across % 1);
  const blend = (at: number): number => inRow(at) + (inRow(at + 4 * width) - inRow(at)) * (down % 1);
  return [blend(corner), blend(corner + 1), blend(corner + 2)];
}

export function distance(a: Rgb, b: Rgb): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** From 0 to 255. JPEG keeps this sharp while it blurs the hue. */
export function brightness([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}
