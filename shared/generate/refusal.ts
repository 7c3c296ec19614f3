import { KIND_NAMES, type Kind } from '../board/rules';
import { sizeName } from '../board/size';
import { GRADE_NAMES, levelsFor, sizesFor, type Level } from '../deduce/level';
import { TECHNIQUE_NAMES, type Technique } from '../deduce/technique';
import { DESIGNS } from '../design/design';
import { ANY_DESIGN, DESIGN_KINDS, offersFor } from '../design/offers';
import { inWords, type Coded, type Result } from '../result';
import { listOf } from '../words';

/** Why no puzzle was made. */
export type Refusal = Coded<typeof REFUSALS>;

export const REFUSALS = {
  'size-out-of-range': (size: number, least: number, most: number) =>
    `The size must be a whole number from ${least} to ${most}, not "${size}".`,
  'too-small-for-level': (kind: Kind, size: number, level: Level) => {
    const offered = levelsFor(kind, size).map((each) => GRADE_NAMES[each]);
    return `A ${sizeName(size)} ${KIND_NAMES[kind]} puzzle can be ${listOf(offered, 'or')}, but is too small for ${GRADE_NAMES[level]}.`;
  },
  'level-not-found': (level: Level) =>
    `No ${GRADE_NAMES[level]} puzzle of this size turned up. Please try again.`,
  'design-not-offered': notOfferedSentence,
  'technique-not-needed': (kind: Kind, technique: Technique) =>
    `No ${KIND_NAMES[kind]} puzzle needs ${TECHNIQUE_NAMES[technique]}.`,
  'technique-not-found': (technique: Technique) =>
    `No puzzle that needs ${TECHNIQUE_NAMES[technique]} turned up. Please try a larger board.`,
  'what-if-not-found': () => 'No puzzle that needs What if turned up. Please try again.',
  'too-many-colours': (size: number) =>
    `A ${sizeName(size)} board has room for ${size} colours, so use fewer or make the board larger.`,
  'size-not-finished': (size: number) =>
    `A ${sizeName(size)} board cannot be finished for you, so choose a size from ${sizesFor('regions').least} to ${sizesFor('regions').most}.`,
  'no-room-for-queens': () =>
    'There is no room for a queen in every colour, so make the smallest patches larger, or remove some queens or blocks.',
  'painting-not-finished': () =>
    'No puzzle turned up that keeps this picture, so make it a little smaller or the board larger.',
  'borders-not-found': () =>
    'Moving a few borders does not leave one solution, so wipe the paint off one or two regions and try again.',
  'no-solution': () => 'This board has no solution. Change it until it has one, and try again.',
  undecided: () => 'The search could not find a solution to keep in time.',
};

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
  if (!result.ok) throw new Error(inWords(REFUSALS, result.error));
  return result.value;
}
