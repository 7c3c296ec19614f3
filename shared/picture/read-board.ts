import type { Attempt } from '../board/attempt';
import { paintedIn } from '../board/colours';
import type { Position } from '../board/position';
import { MAX_REGIONS, type Regions } from '../board/rules';
import { stepsBetween, type Square } from '../board/square';
import { findSolutions } from '../solver/search/completion';
import { cellsInBox, neighboursAmong, type Cell } from './cells';
import { markOn, type Mark } from './marks';
import { nearestColours } from './nearest-colours';
import { hasBlockedColour, type Backdrop } from './own-look';
import { brightness, type Box, type Pixels } from './pixels';
import { findRegions, type Grouping } from './regions';

/** How much lighter a light square must be. Dimming can leave so little that noise could pass for it. */
const [PLAIN, FAINT] = [1.5, 0.5];

/** The board that a grid shows, if it is chequered or falls clearly into regions. */
export function boardIn(picture: Pixels, box: Box, cells: readonly Cell[]): Attempt | undefined {
  const size = Math.sqrt(cells.length);
  const board = chequeredBoard(cells, PLAIN) ?? regionBoard(cells, size) ?? chequeredBoard(cells, FAINT);
  // Our lanes of attack are a third of a square wide, and on a Classic board may be plainer than its lines.
  if (board || size % 3 > 0 || size < 15) return board;
  return chequeredBoard(cellsInBox(picture, box, size / 3), FAINT);
}

function chequeredBoard(cells: readonly Cell[], least: number): Attempt | undefined {
  const open = openAmong(cells, 'chequered');
  return isChequered(open, least) ? attemptOn(cells, open) : undefined;
}

function regionBoard(cells: readonly Cell[], size: number): Attempt | undefined {
  const open = openAmong(cells, 'coloured');
  const groups = size <= MAX_REGIONS && findRegions(cells, open, size);
  if (!groups) return undefined;
  const { puzzle, ...marks } = attemptOn(cells, open);
  const regions = regionsOf(cells, open, groups);
  // A picture does not say how queens attack. It is No touching, unless only whole diagonals leave one solution.
  const asKind = (kind: Regions['kind']): Position => ({ ...puzzle, regions: { ...regions, kind } });
  const kinds = [asKind('no-touching'), asKind('regions')];
  return { ...marks, puzzle: kinds.find(hasOneSolution) ?? kinds[0] };
}

function hasOneSolution(puzzle: Position): boolean {
  const { solutions, decided } = findSolutions(puzzle, 2);
  return decided && solutions.length === 1;
}

/** In the dark theme, a queen who is given or in conflict stands on nearly a blocked square's colour. */
function openAmong(cells: readonly Cell[], backdrop: Backdrop): Cell[] {
  return cells.filter((cell) => !hasBlockedColour(cell, backdrop) || markOn(cell));
}

/** Most neighbours must agree on which squares are the light ones, or most of those that are dimmed alike. */
function isChequered(cells: readonly Cell[], least: number): boolean {
  const steps = neighboursAmong(cells).map(
    ([a, b]) => (brightness(a.colour) - brightness(b.colour)) * (-1) ** (a.square.row + a.square.col),
  );
  const slight = steps.filter((step) => Math.abs(step) < 20);
  return [steps, slight].some((some) =>
    [1, -1].some(
      (sign) =>
        some.filter((step) => sign * step > least).length > Math.max(0.72 * some.length, steps.length / 3),
    ),
  );
}

function regionsOf(cells: readonly Cell[], open: readonly Cell[], groups: Grouping): Regions {
  const labels = [...new Set(groups.values())];
  // A blocked square may hide its region. It holds no queen, so the nearest one does as well.
  const nearest = ({ square }: Cell): Cell =>
    open.reduce((a, b) => (stepsBetween(square, b.square) < stepsBetween(square, a.square) ? b : a));
  const map = cells.map((cell) => labels.indexOf(groups.get(cell) ?? (groups.get(nearest(cell)) as number)));
  const seen = labels.map((label) =>
    open.filter((cell) => groups.get(cell) === label).map(({ colour }) => colour),
  );
  const colours = nearestColours(seen);
  const regions: Regions = { kind: 'no-touching', map };
  return colours ? paintedIn(regions, colours) : regions;
}

function attemptOn(cells: readonly Cell[], open: readonly Cell[]): Attempt {
  const marks = open.map(markOn);
  const marked = (mark: Mark): Square[] =>
    open.filter((_, at) => marks[at] === mark).map(({ square }) => square);
  const blocked = cells.filter((cell) => !open.includes(cell)).map(({ square }) => square);
  return {
    puzzle: { size: Math.sqrt(cells.length), queens: marked('given'), blocked },
    queens: marked('queen'),
    crosses: marked('cross'),
  };
}
