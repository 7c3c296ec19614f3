import { MAX_SIZE } from '../../board/size';
import { range } from '../../range';
import type { Edge, Edges } from './edges';
import { lengthOf, overlap, sum, type Box, type Span } from '../pixels';

/** Evenly spaced lines: `pitch` apart, with one of them at `origin`. */
export interface Spacing {
  readonly pitch: number;
  readonly origin: number;
}

interface Fitted extends Spacing {
  /** From 0 to 1. */
  readonly fit: number;
}

/** How much edge there is at each place. */
type Profile = readonly (readonly [at: number, weight: number])[];

const SMALLEST_PITCH = 9;

export function nearestLine({ pitch, origin }: Spacing, at: number): number {
  return origin + pitch * Math.round((at - origin) / pitch);
}

export function areAlike(a: number, b: number): boolean {
  return Math.max(a, b) < 1.13 * Math.min(a, b);
}

/** The spacing of the columns and of the rows, if the edges in a box make squares. */
export function spacingIn({ x, y }: Box, { level, upright }: Edges): [Spacing, Spacing] | undefined {
  const heights = peaksOf(profileOf(level, y, x), y);
  const pairs = peaksOf(profileOf(upright, x, y), x).flatMap((columns) =>
    heights
      .filter(({ pitch }) => areAlike(pitch, columns.pitch))
      .map((rows) => ({ columns, rows, fit: Math.min(columns.fit, rows.fit) })),
  );
  const best = Math.max(...pairs.map(({ fit }) => fit));
  // Half the pitch fits as well as the pitch does, so the widest that fits is taken.
  const pair = pairs.find(({ fit }) => fit > 0.8 * best);
  if (!pair) return undefined;
  const { columns, rows } = pair;
  const [across, down] = [profileOf(upright, x, y, rows.pitch), profileOf(level, y, x, columns.pitch)];
  return [refine(across, refine(across, columns)), refine(down, refine(down, rows))];
}

/** The spacings that fit better than those just wider or narrower, the widest first. */
function peaksOf(profile: Profile, span: Span): Fitted[] {
  const most = Math.min(MAX_SIZE + 1, lengthOf(span) / SMALLEST_PITCH);
  const tries = range(Math.floor(10 * (most - 2))).map((step) =>
    wind(profile, lengthOf(span) / (2.2 + step / 10)),
  );
  const fits = tries.map(({ fit }) => fit);
  return tries.filter(({ fit }, at) => fit > 0.4 && fit > fits[at - 1] && fit >= fits[at + 1]);
}

/** An edge that is shorter than a square's `side` counts for little, since it is more often part of a mark. */
function profileOf(edges: readonly Edge[], span: Span, extent: Span, side = lengthOf(extent) / 10): Profile {
  // A frame is often drawn outside the squares, so it is left out.
  const margin = 3 + lengthOf(span) / 40;
  const weights = new Map<number, number>();
  for (const edge of edges) {
    const length = overlap(edge, extent);
    if (length <= 0 || edge.at < span.from + margin || edge.at > span.to - margin) continue;
    const weight = edge.strength * length * Math.min(1, length / side) ** 2;
    weights.set(edge.at, (weights.get(edge.at) ?? 0) + weight);
  }
  return [...weights];
}

/** Wound round a circle once to a pitch, evenly spaced edges all point one way. `fit` is then 1. */
function wind(profile: Profile, pitch: number): Fitted {
  const turn = (2 * Math.PI) / pitch;
  let [cos, sin, total] = [0, 0, 0];
  for (const place of profile) {
    cos += place[1] * Math.cos(turn * place[0]);
    sin += place[1] * Math.sin(turn * place[0]);
    total += place[1];
  }
  return { pitch, origin: Math.atan2(sin, cos) / turn, fit: Math.hypot(cos, sin) / total };
}

/** Fits the lines by least squares to the edges that are near them. */
function refine(profile: Profile, spacing: Spacing): Spacing {
  const near = profile.filter(([at]) => Math.abs(at - nearestLine(spacing, at)) < 2 + 0.14 * spacing.pitch);
  const mean = (measure: (at: number) => number): number =>
    sum(near.map(([at, weight]) => weight * measure(at))) / sum(near.map(([, weight]) => weight));
  const [middle, line] = [mean((at) => at), mean((at) => nearestLine(spacing, at))];
  const offset = (at: number): number => nearestLine(spacing, at) - line;
  const stretch = mean((at) => offset(at) * (at - middle)) / mean((at) => offset(at) ** 2);
  return { pitch: spacing.pitch * stretch, origin: middle + (spacing.origin - line) * stretch };
}
