import JSON5 from 'json5';
import * as v from 'valibot';
import { COLOUR_NAMES, paintedIn, regionColours, type Colour } from '../../../board/colours';
import { parseKind, type Regions } from '../../../board/rules';
import { hasSquare, type Square } from '../../../board/square';
import { titled } from '../../../board/title';
import { findDesign } from '../../../design/recognise';
import { parseId } from '../../../id/id';
import { certain, type FoundBoard } from '../../reading';
import type { Match } from '../match';
import { checkSize, Misread, orMisread } from '../misread';
import type { Line } from '../text/line';
import { regionLists, symbolsInRow, tablesIn } from './region-lists';
import { regionsOf } from '../boards/regions';
import { positionOfSquares, squareOfPair } from '../boards/squares';

const OUR_FIELDS = /\b(?:queens|regions)["']?\s*:/;

const squares = v.nullish(v.array(v.unknown()));

const symbol = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.toLowerCase());
const row = v.union([v.pipe(v.string(), v.transform(symbolsInRow)), v.array(symbol)]);

const objectSchema = v.object({
  size: v.optional(v.pipe(v.number(), v.integer())),
  kind: v.nullish(v.string()),
  regions: v.nullish(v.array(row), []),
  queens: squares,
  given: squares,
  blocked: squares,
  id: v.optional(v.unknown()),
  // Other programs use these names for other things.
  title: v.fallback(v.string(), ''),
  colours: v.fallback(v.record(v.pipe(v.string(), v.toLowerCase()), v.pipe(v.string(), v.toLowerCase())), {}),
});

/**
 * What `check --json` and `puzzle --json` print, or any other object with regions in it.
 * Accepts: `{"size": 4, "queens": [[0, 1]]}`, `{"grid": ["112", "132", "332"], "queens": [[0, 1]]}`.
 * Refuses: `{"queens": [[0, 1]]}`. Skips: `{"steps": 120}`, `{"sizes": [4, 5, 6]}`.
 */
export function jsonObject(line: Line): Match | undefined {
  if (!/\[|size/.test(line.body)) return undefined;
  const json = orMisread(() => parseObject(line));
  const sure =
    json instanceof Misread
      ? OUR_FIELDS.test(line.body)
      : Boolean(json.queens) || Array.isArray(json.regions);
  const read = (): FoundBoard => {
    if (json instanceof Misread) throw json;
    return boardOfFields({ ...json, regions: json.regions ?? tablesIn(line.body).at(0)?.table });
  };
  // Source code is no JSON, but our own fields must not be lost to a slip in it.
  const isOurs = json instanceof Misread ? /"(?:queens|kind|blocked)"/.test(line.body) : sure;
  return (isOurs ? undefined : regionLists(line)) ?? { form: 'json', size: 0, sure, last: line, read };
}

/** As people write it: with any quotation marks, and a comma at the end. */
function parseObject({ body, number }: Line): Record<string, unknown> {
  try {
    return JSON5.parse(`{${body}}`);
  } catch (thrown) {
    throw new Misread(['invalid-json'], number + (thrown as { lineNumber: number }).lineNumber - 1);
  }
}

function boardOfFields(json: unknown): FoundBoard {
  const parsed = v.safeParse(objectSchema, json);
  if (!parsed.success) throw new Misread(['wrong-field', String(parsed.issues[0].path?.[0].key)]);
  const fields = parsed.output;
  const rows = fields.regions;
  if (rows.length === 0 && (fields.size === undefined || !fields.queens))
    throw new Misread(['missing-fields']);
  const named = parseKind(fields.kind ?? (rows.length > 0 ? 'no-touching' : 'classic'));
  if (!named.ok) throw new Misread(['unknown-kind', String(fields.kind)]);
  const [size, kind] = [checkSize(fields.size ?? rows.length), named.value];
  const needed = kind === 'classic' ? 0 : size;
  if (rows.length !== needed) throw new Misread(['rows-for-kind', kind, needed]);

  const squaresIn = (list?: unknown[] | null): Square[] => list?.map((at) => squareOfPair(at, size, 0)) ?? [];
  const position = positionOfSquares(size, squaresIn(fields.queens), squaresIn(fields.blocked));
  // A record with a puzzle's ID need not list the given queens.
  const puzzle = parseId(String(fields.id));
  const listed = fields.given || !puzzle.ok ? squaresIn(fields.given) : puzzle.value.queens;
  const given = position.queens.filter((queen) => hasSquare(listed, queen));
  const regions = kind !== 'classic' && { regions: coloured(regionsOf(kind, rows), rows, fields.colours) };
  const board = { ...position, ...regions };
  // A design's title is its answer, and waits for the win.
  const secret = fields.title && fields.title === findDesign(board)?.design.title;
  return certain('json', secret ? board : { ...board, ...titled(fields.title) }, given);
}

/** Takes the colours if each region has a different one of ours, and they are not those that it would get anyway. */
function coloured(regions: Regions, rows: string[][], named: Record<string, string>): Regions {
  const map = rows.flat().map((symbol) => COLOUR_NAMES.indexOf(named[symbol] as Colour));
  if (map.includes(-1) || new Set(map).size < rows.length) return regions;
  const usual = paintedIn(regions, regionColours({ size: rows.length, regions }));
  return String(map) === String(usual.map) ? regions : { ...usual, map };
}
