import JSON5 from 'json5';
import * as v from 'valibot';
import { parseKind } from '../../../board/rules';
import { hasSquare, type Square } from '../../../board/square';
import { parseId } from '../../../id/id';
import { certain, type FoundBoard } from '../../reading';
import type { Match } from '../match';
import { checkSize, Misread } from '../misread';
import type { Line } from '../text/line';
import { regionsOf } from './picture';
import { positionOfSquares, squareOfPair } from './squares';

const NEEDS = 'A board written as an object needs a "size" and a list of "queens".';
const ROWS = '"regions" must be a list of rows of letters.';

const squares = v.nullish(v.array(v.unknown(), 'Squares must be a list: [[row, column], …].'));

const objectSchema = v.object({
  size: v.optional(v.pipe(v.number(NEEDS), v.integer(NEEDS))),
  kind: v.nullish(v.string('"kind" must be text.')),
  regions: v.nullish(v.array(v.string(ROWS), ROWS), []),
  queens: squares,
  given: squares,
  blocked: squares,
  id: v.optional(v.unknown()),
});

/**
 * What `check --json` and `puzzle --json` print.
 * Accepts: `{"size": 4, "queens": [[0, 1]]}`. Refuses: `{"q": [2, 4, 1, 3]}`. Passes over: `{"steps": 120}`.
 */
export function jsonObject(line: Line): Match | undefined {
  if (!/\[|size/.test(line.body)) return undefined;
  return { form: 'json', size: 0, sure: true, last: line, read: () => boardOfFields(parseObject(line)) };
}

/** As people write it: with any quotation marks, and a comma at the end. */
function parseObject({ body, number }: Line): unknown {
  try {
    return JSON5.parse(`{${body}}`);
  } catch (thrown) {
    throw new Misread('This is not valid JSON.', number + (thrown as { lineNumber: number }).lineNumber - 1);
  }
}

function boardOfFields(json: unknown): FoundBoard {
  const parsed = v.safeParse(objectSchema, json);
  if (!parsed.success) throw new Misread(parsed.issues[0].message);
  const fields = parsed.output;
  const rows = fields.regions.map((row) => row.replaceAll(' ', ''));
  if (rows.length === 0 && (fields.size === undefined || !fields.queens)) throw new Misread(NEEDS);
  const named = parseKind(fields.kind ?? (rows.length > 0 ? 'no-touching' : 'classic'));
  if (!named.ok) throw new Misread(named.error);
  const [size, kind] = [checkSize(fields.size ?? rows.length), named.value];
  const needed = kind === 'classic' ? 0 : size;
  if (rows.length !== needed) throw new Misread(`A "${kind}" board has ${needed || 'no'} rows of "regions".`);

  const squaresIn = (list?: unknown[] | null): Square[] => list?.map((at) => squareOfPair(at, size, 0)) ?? [];
  const position = positionOfSquares(size, squaresIn(fields.queens), squaresIn(fields.blocked));
  // A record with a puzzle's ID need not list the given queens.
  const puzzle = parseId(String(fields.id));
  const listed = fields.given || !puzzle.ok ? squaresIn(fields.given) : puzzle.value.queens;
  const given = position.queens.filter((queen) => hasSquare(listed, queen));
  const regions = kind !== 'classic' && { regions: regionsOf(kind, rows) };
  return certain('json', { ...position, ...regions }, given);
}
