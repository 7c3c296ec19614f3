import { COLOUR_NAMES } from '../board/colours';
import type { Position } from '../board/position';
import { squareAt, squareName, type Coordinates, type Square } from '../board/square';
import { UNPAINTED } from '../design/painting';
import { listOf, plural } from '../words';

// What Finish it for me changed in a draft.

const MOST_NAMED = 6;

/** The painted squares that went to another of the player's own colours. */
export function movedSquares({ size, regions }: Position, finished: Position): Square[] {
  const [before, after] = [regions?.map ?? [], finished.regions?.map ?? []];
  return before.flatMap((colour, at) =>
    colour !== UNPAINTED && after[at] !== colour && before.includes(after[at]) ? squareAt(at, size) : [],
  );
}

export function finishingText(draft: Position, finished: Position, coordinates: Coordinates): string {
  const [before, after] = [draft.regions?.map, finished.regions?.map];
  if (!before || !after)
    return `It added ${plural(finished.blocked.length - draft.blocked.length, 'block')}.`;
  const moved = movedSquares(draft, finished).map((square) => squareName(square, draft.size, coordinates));
  if (moved.length > MOST_NAMED) return `It moved the ${moved.length} outlined squares across borders.`;
  if (moved.length > 0)
    return `It moved ${listOf(moved)} across ${moved.length > 1 ? 'borders' : 'a border'}.`;
  const shaded = COLOUR_NAMES.flatMap((name, colour) => {
    const shades = [...new Set(after.filter((now, at) => before[at] === colour && now !== colour))];
    const names = listOf(shades.map((shade) => COLOUR_NAMES[shade]));
    return shades.length > 0
      ? `The ${name} holds ${shades.length + 1} queens, so some of it is now ${names}.`
      : [];
  });
  return shaded.join(' ') || 'It kept all that you painted.';
}
