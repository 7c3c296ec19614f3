import { lengthOf, type Pixels, type Span } from '../pixels';

/** A straight edge along one axis. `at` is its place on the other. */
export interface Edge extends Span {
  readonly at: number;
  /** Its mean contrast. */
  readonly strength: number;
}

export interface Edges {
  readonly level: readonly Edge[];
  readonly upright: readonly Edge[];
}

/** Of 255. The lines of a dark Classic board are about as faint. */
const FAINTEST = 7;
/** So that thick black lines do not drown out thin grey ones. */
const STRONGEST = 40;
/** A curve or a slope is straight for a few pixels. */
const SHORTEST = 6;

export function edgesOf(picture: Pixels): Edges {
  return { level: edgesAlong('x', picture), upright: edgesAlong('y', picture) };
}

/** In order of place, and then of start. */
function edgesAlong(axis: 'x' | 'y', { width, height, data }: Pixels): Edge[] {
  const [length, lines, along, across] =
    axis === 'x' ? [width, height, 4, 4 * width] : [height, width, 4 * width, 4];
  const change = (a: number, b: number): number =>
    Math.max(
      Math.abs(data[a] - data[b]),
      Math.abs(data[a + 1] - data[b + 1]),
      Math.abs(data[a + 2] - data[b + 2]),
    );
  const edges: Edge[] = [];
  for (let line = 1; line < lines - 1; line++) {
    let [from, total] = [0, 0];
    for (let step = 1; step <= length; step++) {
      const before = (line - 1) * across + step * along;
      const after = before + 2 * across;
      const contrast = step < length ? change(before, after) : 0;
      // In a photograph, or in noise, the colour changes as much along the line as across it.
      if (contrast > FAINTEST && contrast > change(before, before - along) + change(after, after - along)) {
        total += Math.min(contrast, STRONGEST);
        continue;
      }
      if (step - from >= SHORTEST)
        edges.push({ at: line + 0.5, from, to: step, strength: total / (step - from) });
      from = step;
      total = 0;
    }
  }
  return edges;
}

/** Joins edges into lines, across the short gaps that other lines make where they cross. */
export function linesOf(edges: readonly Edge[], widestGap: number): Edge[] {
  const lines: Edge[] = [];
  edges.forEach((edge, index) => {
    const last = edges[Math.max(0, index - 1)];
    const reach = Math.min(widestGap, 4 + Math.min(lengthOf(last), lengthOf(edge)) / 2);
    const goesOn = index > 0 && last.at === edge.at && edge.from - last.to <= reach;
    lines.push(goesOn ? { ...edge, from: (lines.pop() as Edge).from } : edge);
  });
  return lines;
}
