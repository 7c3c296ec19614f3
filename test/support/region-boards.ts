import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { peaceful } from './oracle';

const upTo = (length) => [...Array(length).keys()];

function neighboursOf(square, size) {
  const sideways = [square % size > 0 && square - 1, (square + 1) % size > 0 && square + 1];
  return [square - size, square + size, ...sideways].filter(
    (each) => each !== false && each >= 0 && each < size * size,
  );
}

/** Regions that spread from their first squares. `pick` chooses which of the growing edge's squares goes next. */
function grown(size, starts, pick) {
  const map = Array(size * size).fill(-1);
  starts.forEach((square, region) => (map[square] = region));
  const edge = [...starts];
  while (edge.length > 0) {
    const at = pick(edge.length);
    const free = neighboursOf(edge[at], size).filter((each) => map[each] < 0);
    if (free.length === 0) edge.splice(at, 1);
    else {
      const next = free[pick(free.length)];
      map[next] = map[edge[at]];
      edge.push(next);
    }
  }
  return map;
}

function shuffled(length, below) {
  const left = upTo(length);
  return upTo(length).map(() => left.splice(below(left.length), 1)[0]);
}

const anywhere = (size, below) => shuffled(size * size, below).slice(0, size);
const asRooks = (size, below) => shuffled(size, below).map((col, row) => row * size + col);

/** Each takes a size and `below(n)`, a random whole number under n, and gives every square's region. */
const SHAPES = {
  blobs: (size, below) => grown(size, anywhere(size, below), below),
  spread: (size, below) => grown(size, asRooks(size, below), below),
  cells: (size, below) => grown(size, anywhere(size, below), () => 0),
  // A few regions take nearly the whole board, and leave the others tiny.
  uneven: (size, below) =>
    grown(size, asRooks(size, below), (length) =>
      below(4) ? Math.max(0, length - 1 - below(3)) : below(length),
    ),
  // Bands of two or three rows, each cut into as many bricks as it has rows.
  bricks(size, below) {
    const map = [];
    for (let top = 0, height; top < size; top += height) {
      height = Math.min(2 + below(2), size - top);
      const cuts = upTo(height - 1).map((at) => Math.round(((at + 1) * size) / height) + below(3) - 1);
      for (let at = 0; at < height * size; at++)
        map.push(top + cuts.filter((cut) => cut <= at % size).length);
    }
    return map;
  },
};

/** A board of either region kind, with each region in one piece. Half of them have queens, at peace but placed anyhow. */
export function randomRegionBoard(seed, [smallest, largest] = [12, 26]) {
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
  const below = (length) => uniformInt(generator, 0, length - 1);
  const size = smallest + below(largest - smallest + 1);
  const shapes = Object.values(SHAPES);
  const map = shapes[seed % shapes.length](size, below);
  const order = [...new Set(map)];
  const regions = {
    kind: ['regions', 'no-touching'][below(2)],
    map: map.map((region) => order.indexOf(region)),
  };
  const squares = anywhere(size, below).map((square) => ({
    row: Math.floor(square / size),
    col: square % size,
  }));
  const queens = below(2) ? peaceful(squares.slice(0, 1 + below(size)), { size, regions }) : [];
  return { size, regions, queens, blocked: [] };
}

/** No touching, with two bricks in each pair of rows. Those on the left have one column too few between them. */
export function crampedBricks(size, width = size / 2 - 1) {
  const map = upTo(size * size).map(
    (square) => 2 * Math.floor(square / size / 2) + Number(square % size >= width),
  );
  return { size, regions: { kind: 'no-touching', map }, queens: [], blocked: [] };
}
