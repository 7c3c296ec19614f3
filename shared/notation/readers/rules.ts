import { FORM_NAMES } from '../format';
import { chessSquares } from './forms/algebraic';
import { csplib } from './forms/csplib';
import { fen } from './forms/fen';
import { grid } from './forms/grid';
import { puzzleId } from './forms/id';
import { jsonObject } from './forms/json-object';
import { jsonRows } from './forms/json-rows';
import { csvRecord, list, packedList } from './forms/list';
import { pairs } from './forms/pairs';
import { regionLists } from './forms/region-lists';
import { regionRows } from './forms/region-rows';
import type { Above, Match } from './match';
import { Misread } from './misread';
import type { Line } from './text/line';

/**
 * Looks for one form of board at a line. It may look ahead, and throws if nothing else could read the line.
 */
type Rule = (line: Line, above: Above) => Match | undefined;

const ANYWHERE = [fen, chessSquares, list, grid, csplib, pairs, regionRows];
const GAP_RULES = [grid];

/**
 * The match that takes the most lines is the board, and a sure one wins a tie, so the order is only for speed.
 * Prompts, brackets, tables and labels are settled before, when `text/` cuts the lines.
 */
const RULES: Record<Line['kind'], readonly Rule[]> = {
  plain: [puzzleId, packedList, ...ANYWHERE],
  list: [puzzleId, jsonRows, ...ANYWHERE, regionLists],
  object: [jsonObject, pairs],
  csv: [csvRecord],
};

/**
 * The board that starts at a line, if one may.
 * Accepts: `0 1 0⏎0 0 1⏎1 0 0`, a matrix and not three lists. Refuses: `qs-z2fxu9jhqyx9: 2 4 1 3`.
 */
export function matchAt(line: Line, above: Above): Match | undefined {
  if (line.fault) return damagedRecord(line, line.fault);
  let best: Match | undefined;
  let rival: Match | undefined;
  // Only a grid's empty row can look like a gap.
  for (const rule of line.isGap ? GAP_RULES : RULES[line.kind]) {
    const match = rule(line, above);
    if (match?.unmistakable && !best) return match;
    if (!match) continue;
    const lead = best ? match.last.index - best.last.index || weightOf(match) - weightOf(best) : 1;
    if (lead > 0) [best, rival] = [match, undefined];
    else if (lead === 0 && match.sure) rival = match;
  }
  if (!best || !rival) return best;
  throw new Misread(
    `This could be read as ${FORM_NAMES[best.form]} or as ${FORM_NAMES[rival.form]}.`,
    line.number,
  );
}

/** Regions may be called Q, 0 or 1, and so look like a damaged grid. */
function weightOf({ sure, form }: Match): number {
  return sure ? 1 + Number(form === 'regions') : 0;
}

function damagedRecord(line: Line, fault: string): Match {
  const read = (): never => {
    throw new Misread(fault);
  };
  return { form: 'csv', size: 0, sure: true, last: line, read };
}
