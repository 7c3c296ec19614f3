import { localDay } from '../daily/day';
import { parseId } from '../id/id';
import { clamp, range } from '../range';

// Each takes what 0.2.0 stored. The input may be damaged, and the schema checks the result.

type Fields = Record<string, unknown>;

/** The journey's number for each lesson. The sixth, on What if, has no place there. */
const LESSON_NUMBERS = [1, 2, 3, 17, 41, undefined, 9, 10, 25, 33, 49, 57, 65, 73, 81, 89];

const TITLES = new Map<unknown, string>([
  ['Your puzzle', 'editor'],
  ['Shared puzzle', 'id'],
  ['Imported board', 'text'],
  ['Saved game', 'file'],
]);

/** A file may claim any number. */
const MOST_HINTS = 1000;

export function upgradeGame({ helped, hints, ...game }: Fields): Fields {
  const source = upgradeSource({ ...(game.source as Fields) });
  const hinted = range(clamp(Number(hints) || 0, 0, MOST_HINTS)).map((at) => ({
    kind: 'hint',
    about: String(at),
  }));
  const played = new Date(Number(game.playedAt));
  return {
    ...game,
    source,
    begun: source.kind === 'daily' && played.getTime() ? localDay(played) : undefined,
    help: helped && hinted.length === 0 ? [{ kind: 'other' }] : hinted,
  };
}

function upgradeSource(source: Fields): Fields {
  if (source.kind === 'lesson') {
    const number = LESSON_NUMBERS.at(Number(source.index));
    return number ? { kind: 'journey', number } : { kind: 'practice', technique: 'what-if' };
  }
  if (source.kind !== 'custom') return source;
  const from = TITLES.get(source.title);
  return from ? { kind: 'custom', from } : { ...source, from: 'text' };
}

export function upgradePreferences({ draft, draftSize, draftKind, draftPaint, ...others }: Fields): Fields {
  const pieces = parseId(String(draft));
  if (!pieces.ok) return others;
  const { size, queens, blocked } = pieces.value;
  return {
    ...others,
    draft: {
      kind: draftKind ?? 'classic',
      size: draftSize ?? size,
      queens,
      blocked,
      paint: draftPaint ?? [],
    },
  };
}

/** A count of 0.1.0's may have no heat map. */
export function upgradeCount(count: Fields): Fields {
  return { heat: [], ...count };
}
