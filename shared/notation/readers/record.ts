import * as v from 'valibot';
import { parseKind } from '../../board/rules';
import { hasSquare, type Square } from '../../board/square';
import { parseId } from '../../puzzle/id';
import { certain, type ReadBoard } from '../reading';
import { checkSize, Misread } from './misread';
import { positionOf, squareOfPair } from './pair-board';
import { regionsOf } from './picture';

const NEEDS = 'A board written as an object needs a "size" and a list of "queens".';
const ROWS = '"regions" must be a list of rows of letters.';

const squares = v.nullish(v.array(v.unknown(), 'Squares must be a list: [[row, column], …].'));

const recordSchema = v.object({
  size: v.optional(v.pipe(v.number(NEEDS), v.integer(NEEDS))),
  kind: v.nullish(v.string('"kind" must be text.')),
  regions: v.nullish(v.array(v.string(ROWS), ROWS)),
  queens: squares,
  given: squares,
  blocked: squares,
  id: v.optional(v.unknown()),
});

/** What `check --json` and `puzzle --json` print. Yes: `{"size":4,"queens":[[0,1]]}`. No: `{"size":4}`. */
export function readRecord(fields: unknown, line: number): ReadBoard {
  const parsed = v.safeParse(recordSchema, fields);
  if (!parsed.success) throw new Misread(line, parsed.issues[0].message);
  const record = parsed.output;
  const rows = (record.regions ?? []).map((row) => ({ squares: row.replaceAll(' ', ''), line }));
  const named = parseKind(record.kind ?? (rows.length > 0 ? 'no-touching' : 'classic'));
  if (!named.ok) throw new Misread(line, named.error);
  const [size, kind] = [record.size ?? rows.length, named.value];
  if (rows.length === 0 && (record.size === undefined || !record.queens)) throw new Misread(line, NEEDS);
  if (rows.length !== (kind === 'classic' ? 0 : size))
    throw new Misread(
      line,
      `A board of the kind "${kind}" has ${kind === 'classic' ? 'no' : size} rows of "regions".`,
    );

  checkSize(size, line);
  const squaresIn = (list?: unknown[] | null): Square[] =>
    (list ?? []).map((pair) => squareOfPair(pair, size, 0, line));
  const position = positionOf(size, squaresIn(record.queens), squaresIn(record.blocked), line);
  const listed = record.given ? squaresIn(record.given) : queensIn(record.id);
  const given = position.queens.filter((queen) => hasSquare(listed, queen));
  const regions = kind === 'classic' ? {} : { regions: regionsOf(rows, kind) };
  return { form: 'json', line, ...certain({ ...position, ...regions }, given) };
}

/** A record with a puzzle's ID need not list the given queens. */
function queensIn(id: unknown): readonly Square[] {
  const puzzle = parseId(String(id));
  return puzzle.ok ? puzzle.value.queens : [];
}
