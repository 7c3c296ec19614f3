import * as v from 'valibot';
import type { Position } from '../../board/position';
import { KINDS } from '../../board/rules';
import { hasSquare } from '../../board/square';
import { parseId } from '../../puzzle/id';
import { listOf } from '../../words';
import { certain, type ReadBoard } from '../reading';
import { checkSize, Misread } from './misread';
import { positionOfPairs, type Pair } from './pair-squares';
import { regionsOf } from './picture';

const NEEDS = 'A board written as an object needs a "size" and a list of "queens".';
const ROWS = '"regions" must be a list of rows of letters.';

const squares = v.nullish(v.array(v.unknown(), 'Squares must be a list: [[row, column], …].'));

const recordSchema = v.object({
  size: v.optional(v.pipe(v.number(NEEDS), v.integer(NEEDS))),
  kind: v.optional(v.picklist(KINDS, `"kind" must be ${listOf(KINDS, 'or')}.`)),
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
  const { size = rows.length, kind = rows.length > 0 ? 'no-touching' : 'classic' } = record;
  if (rows.length === 0 && (record.size === undefined || !record.queens)) throw new Misread(line, NEEDS);
  if (rows.length !== (kind === 'classic' ? 0 : size))
    throw new Misread(
      line,
      `A board of the kind "${kind}" has ${kind === 'classic' ? 'no' : size} rows of "regions".`,
    );

  const pairsOf = (list?: unknown[] | null): Pair[] =>
    (list ?? []).map((numbers) => ({ numbers, line, base: 0 }));
  const position = positionOfPairs(checkSize(size, line), pairsOf(record.queens), pairsOf(record.blocked));
  const puzzle = record.given ? positionOfPairs(size, pairsOf(record.given), []) : puzzleOf(record.id);
  const given = position.queens.filter((queen) => hasSquare(puzzle?.queens ?? [], queen));
  const regions = kind === 'classic' ? {} : { regions: regionsOf(rows, kind) };
  return { form: 'json', line, ...certain({ ...position, ...regions }, given) };
}

/** A record with a puzzle's ID need not list the given queens. */
function puzzleOf(id: unknown): Position | undefined {
  const puzzle = parseId(String(id));
  return puzzle.ok ? puzzle.value : undefined;
}
