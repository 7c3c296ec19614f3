import { KINDS, type Kind } from '../board/rules';
import type { Technique } from '../deduce/technique';

/** A technique on one kind of board. */
export interface Topic {
  readonly technique: Technique;
  readonly kind: Kind;
}

/** Confined is about regions, and Classic has none. */
export function kindsFor(technique: Technique): Kind[] {
  return KINDS.filter((kind) => kind !== 'classic' || technique !== 'confined');
}

export const HOW_TO_SPOT: Record<Technique, string> = {
  'last-square':
    'After each queen, run your eye over the rows and columns that she crosses, and over the smallest regions. ' +
    'Every other technique only makes crosses, until this one works again.',
  confined:
    'Look for a thin region, or a line of one colour. Count only the open squares: ' +
    'a wide region becomes a thin one as queens and crosses eat into it.',
  crossfire:
    'Start where just two or three squares are open. Follow the lines out from each of them, ' +
    'and cross out the squares that all of them reach.',
  'two-into-two':
    'Look along the edges first: two whole regions in two lines, or two lines with only two colours. ' +
    'Where queens attack along whole diagonals, a diagonal can be one of the two.',
  'three-into-three':
    'Count inwards from an edge. If the first three lines hold three whole regions, no other region has room there. ' +
    'If they hold only three colours, those colours have no queen to spare.',
  'linked-pairs':
    'Find two pairs that attack each other, so that there are only two or three ways to fill both. ' +
    'Try each way, and see which squares are attacked every time.',
  'what-if':
    'Keep this for when every pattern has failed: only puzzles from elsewhere need it. ' +
    'Choose one of a pair, and follow it with the Pencil. If it fails, that square stays empty.',
};
