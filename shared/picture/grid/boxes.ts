import { linesOf, type Edge, type Edges } from './edges';
import { lengthOf, median, type Box, type Span } from '../pixels';

/** Lines that start and end together. */
interface Bundle extends Span {
  readonly lines: Edge[];
}

const SHORTEST_LINE = 36;
const MOST_LINES = 2000;
const MOST_BUNDLES = 80;

/**
 * Where a board may lie. Its lines all run from side to side, so it lies where two bundles cross. The boxes with most
 * lines come first.
 */
export function boxesAmong({ level, upright }: Edges, widestGap: number): Box[] {
  const [across, down] = [level, upright].map((edges) => bundlesOf(linesOf(edges, widestGap)));
  const lengthWithin = (bundle: Bundle, { from, to }: Span): number =>
    lengthOf(bundle) * bundle.lines.filter(({ at }) => at > from - 6 && at < to + 6).length;
  return across
    .flatMap((x) => down.map((y) => ({ x, y, support: lengthWithin(x, y) * lengthWithin(y, x) })))
    .filter(({ support }) => support > 0)
    .sort((a, b) => b.support - a.support);
}

function bundlesOf(lines: readonly Edge[]): Bundle[] {
  const long = lines.filter((line) => lengthOf(line) >= SHORTEST_LINE);
  const bundles: Bundle[] = [];
  for (const line of long.sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MOST_LINES)) {
    const slack = 4 + lengthOf(line) / 50;
    const bundle = bundles.find(
      ({ from, to }) => Math.abs(from - line.from) < slack && Math.abs(to - line.to) < slack,
    );
    if (bundle) bundle.lines.push(line);
    else bundles.push({ from: line.from, to: line.to, lines: [line] });
  }
  return bundles
    .sort((a, b) => b.lines.length * lengthOf(b) - a.lines.length * lengthOf(a))
    .slice(0, MOST_BUNDLES)
    .map(({ lines }) => ({
      lines,
      from: median(lines.map(({ from }) => from)),
      to: median(lines.map(({ to }) => to)),
    }));
}
