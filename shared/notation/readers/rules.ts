import { chessSquares } from './forms/algebraic';
import { csplib } from './forms/csplib';
import { fen } from './forms/fen';
import { grid } from './forms/grid/grid';
import { puzzleId } from './forms/id';
import { jsonObject } from './forms/json-object';
import { jsonRows } from './forms/json-rows';
import { csvRecord, list, nextSolvedList, packedList, solvedList } from './forms/list';
import { pairs } from './forms/pairs';
import { regionLists } from './forms/region-lists';
import { regionRows } from './forms/region-rows';
import type { Above, Match } from './match';
import { Misread } from './misread';
import type { Line } from './text/line';

/** Looks for one form of board at a line. It may look ahead. */
type Rule = (line: Line, above: Above) => Match | undefined;

/**
 * Forms of several lines come before lists, since one of their rows may look like a list. Regions come before
 * grids, since they may be called Q, 0 or 1.
 */
const ANYWHERE = [fen, chessSquares, csplib, regionRows, grid, pairs, solvedList];
const RULES: Record<Line['kind'], readonly Rule[]> = {
  plain: [nextSolvedList, ...ANYWHERE, packedList, list],
  list: [nextSolvedList, regionLists, jsonRows, ...ANYWHERE, list],
  object: [jsonObject, pairs],
  csv: [csvRecord],
};

/**
 * The board that starts at a line, if one may.
 * Accepts: `0 1 0⏎0 0 1⏎1 0 0`, a matrix and not three lists. Refuses: `qs-z2fxu9jhqyx9: 2 4 1 3`.
 */
export function matchAt(line: Line, above: Above): Match | undefined {
  // Only a grid's empty row can look like a gap.
  if (line.isGap) return grid(line);
  if (line.fault) return csvRecord(line);
  const match = firstMatchAt(line, above);
  const id = line.kind === 'plain' || line.kind === 'list' ? puzzleId(line) : undefined;
  if (id && match?.sure) throw new Misread(['id-or-form', match.form], line.number);
  return id ?? match;
}

/** The first sure match, unless a doubtful one before it takes more lines. */
function firstMatchAt(line: Line, above: Above): Match | undefined {
  let doubtful: Match | undefined;
  for (const rule of RULES[line.kind]) {
    const match = rule(line, above);
    if (!match || match.last.index < (doubtful?.last.index ?? 0)) continue;
    if (match.sure) return match;
    if (match.last !== doubtful?.last) doubtful = match;
  }
  return doubtful;
}
