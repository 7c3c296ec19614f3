import type { Position } from '../../../board/position';
import { hasSquare } from '../../../board/square';
import { titled } from '../../../board/title';
import { MAX_ID_LENGTH, parseId } from '../../../id/id';
import { certain, type FoundBoard } from '../../reading';
import type { Match } from '../match';
import { Misread } from '../misread';
import { following, type Line } from '../text/line';

const ID_START = /^\s*qs-|(?<![a-z\d])qs-(?=[a-z\d]{7}|[a-z\d]*[-`\s]*$)/i;
export const TITLE_ID = /\(qs-\w+\)[\s,;:"*_`]*$/i;

/**
 * The checksum tells where an ID ends, so pieces are added until it holds, over spaces and line breaks.
 * Accepts: `Try qs-z2fxu9jhqyx9, it is hard`, `qs-z2fxu⏎9jhqyx9`. Refuses: `Try qs-z2fxu9jhqyx today`.
 * Skips: `faqs-list`, `IDs look like qs-…`.
 */
export function puzzleId(first: Line): Match | undefined {
  const found = first.text.includes('-') && ID_START.exec(first.text);
  if (!found) return undefined;
  let [id, last] = ['qs-', first];
  for (let line: Line | undefined = first; line && id.length <= MAX_ID_LENGTH; line = following(line)) {
    // The line that ends one ID may start the next, and is then left to it.
    if (!ID_START.test(line.text)) last = line;
    const text = line === first ? line.text.slice(found.index + found[0].length) : line.text;
    const pieces = text.match(/[a-z\d]+/gi) ?? [];
    if (pieces.length === 0 && line !== first) break;
    for (const piece of pieces) {
      const puzzle = parseId((id += piece));
      if (!puzzle.ok) continue;
      const read = (): FoundBoard => certain('id', puzzle.value, puzzle.value.queens);
      return { form: 'id', size: puzzle.value.size, sure: true, last, read };
    }
  }
  throw new Misread(['damaged-id'], first.number);
}

/** A board takes from its puzzle what it cannot show: the kind, regions, colours, title and given queens. */
export function withinPuzzle(puzzle: Position, board: FoundBoard): FoundBoard {
  const readings = board.readings.map(({ position, choice }) => {
    const regions = puzzle.regions && { ...puzzle.regions, map: (position.regions ?? puzzle.regions).map };
    const given = puzzle.queens.filter((queen) => hasSquare(position.queens, queen));
    // A grid of regions has no room for blocked squares.
    const { blocked } = board.form === 'regions' ? puzzle : position;
    return {
      position: { ...position, ...(regions && { regions, blocked }), ...titled(puzzle.title) },
      given,
      choice,
    };
  });
  return { ...board, readings };
}
