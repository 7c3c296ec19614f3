import * as v from 'valibot';
import { parseKind } from '../../board/rules';
import { hasSquare, type Square } from '../../board/square';
import { parseId } from '../../puzzle/id';
import { certain, type FoundBoard } from '../reading';
import { checkSize, Misread } from './misread';
import { regionsOf } from './picture';
import { positionOf, squareOfPair } from './squares';

const NEEDS = 'A board written as an object needs a "size" and a list of "queens".';
const ROWS = '"regions" must be a list of rows of letters.';

const squares = v.nullish(v.array(v.unknown(), 'Squares must be a list: [[row, column], …].'));

const recordSchema = v.object({
  size: v.optional(v.pipe(v.number(NEEDS), v.integer(NEEDS))),
  kind: v.nullish(v.string('"kind" must be text.')),
  regions: v.nullish(v.array(v.string(ROWS), ROWS), []),
  queens: squares,
  given: squares,
  blocked: squares,
  id: v.optional(v.unknown()),
});

/** What `check --json` and `puzzle --json` print. Yes: `{"size":4,"queens":[[0,1]]}`. No: `{"size":4}`. */
export function boardOfRecord(fields: unknown): FoundBoard {
  const parsed = v.safeParse(recordSchema, fields);
  if (!parsed.success) throw new Misread(parsed.issues[0].message);
  const record = parsed.output;
  const rows = record.regions.map((row) => row.replaceAll(' ', ''));
  if (rows.length === 0 && (record.size === undefined || !record.queens)) throw new Misread(NEEDS);
  const named = parseKind(record.kind ?? (rows.length > 0 ? 'no-touching' : 'classic'));
  if (!named.ok) throw new Misread(named.error);
  const [size, kind] = [checkSize(record.size ?? rows.length), named.value];
  const needed = kind === 'classic' ? 0 : size;
  if (rows.length !== needed) throw new Misread(`A "${kind}" board has ${needed || 'no'} rows of "regions".`);

  const squaresIn = (list?: unknown[] | null): Square[] =>
    (list ?? []).map((pair) => squareOfPair(pair, size, 0));
  const position = positionOf(size, squaresIn(record.queens), squaresIn(record.blocked));
  // A record with a puzzle's ID need not list the given queens.
  const puzzle = parseId(String(record.id));
  const listed = record.given || !puzzle.ok ? squaresIn(record.given) : puzzle.value.queens;
  const given = position.queens.filter((queen) => hasSquare(listed, queen));
  return certain(
    'json',
    kind === 'classic' ? position : { ...position, regions: regionsOf(kind, rows) },
    given,
  );
}
