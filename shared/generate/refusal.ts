import { KIND_NAMES, type Kind } from '../board/rules';
import { sizeName } from '../board/size';
import { GRADE_NAMES, levelsFor, sizesFor, type Level } from '../deduce/level';
import { TECHNIQUE_NAMES, type Technique } from '../deduce/technique';
import { DESIGNS } from '../design/design';
import { ANY_DESIGN, DESIGN_KINDS, offersFor } from '../design/offers';
import type { Result } from '../result';
import { listOf } from '../words';

/** Why no puzzle was made. */
export type Refusal =
  | { code: 'size-out-of-range'; size: number; least: number; most: number }
  | { code: 'too-small-for-level' | 'level-not-found'; kind: Kind; size: number; level: Level }
  | { code: 'technique-not-needed' | 'technique-not-found'; kind: Kind; technique: Technique }
  | { code: 'design-not-offered'; design: string; level: Level }
  | { code: 'too-many-colours' | 'size-not-finished'; size: number }
  | { code: 'no-room-for-queens' | 'painting-not-finished' | 'borders-not-found' }
  | { code: 'what-if-not-found' | 'no-solution' | 'undecided' };

export function refusalSentence(why: Refusal): string {
  switch (why.code) {
    case 'size-out-of-range':
      return `The size must be a whole number from ${why.least} to ${why.most}, not "${why.size}".`;
    case 'too-small-for-level': {
      const offered = levelsFor(why.kind, why.size).map((level) => GRADE_NAMES[level]);
      return `A ${sizeName(why.size)} ${KIND_NAMES[why.kind]} puzzle can be ${listOf(offered, 'or')}, but is too small for ${GRADE_NAMES[why.level]}.`;
    }
    case 'level-not-found':
      return `No ${GRADE_NAMES[why.level]} puzzle of this size turned up. Please try again.`;
    case 'design-not-offered':
      return notOfferedSentence(why.design, why.level);
    case 'technique-not-needed':
      return `No ${KIND_NAMES[why.kind]} puzzle needs ${TECHNIQUE_NAMES[why.technique]}.`;
    case 'technique-not-found':
      return `No puzzle that needs ${TECHNIQUE_NAMES[why.technique]} turned up. Please try a larger board.`;
    case 'what-if-not-found':
      return 'No puzzle that needs What if turned up. Please try again.';
    case 'too-many-colours':
      return `A ${sizeName(why.size)} board has room for ${why.size} colours, so use fewer or make the board larger.`;
    case 'size-not-finished':
      return `A ${sizeName(why.size)} board cannot be finished for you, so choose a size from ${sizesFor('regions').least} to ${sizesFor('regions').most}.`;
    case 'no-room-for-queens':
      return 'There is no room for a queen in every colour, so make the smallest patches larger, or remove some queens or blocks.';
    case 'painting-not-finished':
      return 'No puzzle turned up that keeps this picture, so make it a little smaller or the board larger.';
    case 'borders-not-found':
      return 'Moving a few borders does not leave one solution, so wipe the paint off one or two regions and try again.';
    case 'no-solution':
      return 'This board has no solution. Change it until it has one, and try again.';
    case 'undecided':
      return 'The search could not find a solution to keep in time.';
  }
}

function notOfferedSentence(design: string, level: Level): string {
  const sorts = DESIGN_KINDS.flatMap((kind) => {
    const sizes = new Set(offersFor({ design, kind, level }).map(({ size }) => String(size)));
    return sizes.size > 0 ? `${KIND_NAMES[kind]} at size ${listOf([...sizes], 'or')}` : [];
  });
  if (sorts.length === 0)
    return `There is no design called "${design}". Choose ${ANY_DESIGN}, or one of ${listOf(DESIGNS.map(({ name }) => name).sort())}.`;
  return `At the level ${GRADE_NAMES[level]}, the design "${design}" can only be ${sorts.join(', or ')}.`;
}

export function madeOrThrow<Made>(result: Result<Made, Refusal>): Made {
  if (!result.ok) throw new Error(refusalSentence(result.error));
  return result.value;
}
