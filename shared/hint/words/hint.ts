import { capitalise, plural } from '../../words';
import {
  chainOf,
  patternOf,
  techniqueOf,
  type Hint,
  type MoveHint,
  type Pattern,
} from '../../deduce/evidence';
import { housesToLookAt } from '../hint-picture';
import { TECHNIQUE_NAMES } from '../../deduce/technique';
import { NO_SOLUTION, piecesName, remedyLabel, remedySentence, UNDECIDED, type Audience } from './phrases';
import { chainWords, patternQuestion, patternWords, type ReasonWords } from './reasons';

export interface HintWords {
  readonly title: string;
  readonly where: string;
  readonly why: string;
  /** Step k goes with `pictureOfHint(hint, rules, 'why', k)`. */
  readonly steps: readonly string[];
  /** The label of the button that makes the move, if there is one to make. */
  readonly doIt?: string;
}

const ENDINGS = { solved: 'The board is solved.', 'no-solution': NO_SOLUTION, undecided: UNDECIDED };

const TITLES: Record<Exclude<Hint['kind'], 'last-square' | 'pattern' | 'what-if'>, string> = {
  suggestion: 'Your choice',
  search: 'Found by search',
  conflict: 'In conflict',
  'dead-end': 'Dead end',
  'wrong-crosses': 'A cross too many',
  solved: 'Solved',
  'no-solution': 'No solution',
  undecided: 'Undecided',
};

export function hintWords(hint: Hint, audience: Audience): HintWords {
  const title = titleOf(hint);
  if (!('action' in hint)) return { title, where: ENDINGS[hint.kind], why: ENDINGS[hint.kind], steps: [] };
  const [pattern, chain] = [patternOf(hint), chainOf(hint)];
  const reason = pattern ? patternWords(pattern, audience) : chain && chainWords(chain, audience);
  return {
    title,
    where: where(hint, audience),
    why: why(hint, audience, reason).join(' '),
    steps: reason?.steps ?? [],
    doIt: doIt(hint, audience),
  };
}

function titleOf(hint: Hint): string {
  if (hint.kind === 'pattern') return patternName(hint.pattern);
  if (hint.kind === 'last-square' || hint.kind === 'what-if') return TECHNIQUE_NAMES[hint.kind];
  const [pattern, technique] = [patternOf(hint), techniqueOf(hint)];
  const name = pattern ? patternName(pattern) : technique && TECHNIQUE_NAMES[technique];
  return name ? `${TITLES[hint.kind]}: ${name}` : TITLES[hint.kind];
}

function patternName({ technique, houses }: Pattern): string {
  return technique === 'three-into-three' && houses.length === 4
    ? 'Four into four'
    : TECHNIQUE_NAMES[technique];
}

function where(hint: MoveHint, { names }: Audience): string {
  const houses = names.zones(housesToLookAt(hint));
  switch (hint.kind) {
    case 'last-square':
      return `Look at ${houses}. Where can its queen still go?`;
    case 'pattern':
      return `Look at ${houses}. ${patternQuestion(hint.pattern)}`;
    case 'what-if':
      return `No pattern helps here. Suppose a queen in ${houses}, and follow the queens that she forces.`;
    case 'suggestion':
      return `There is more than one way to finish from here. Try ${houses}.`;
    case 'search':
      return `Neither a pattern nor a What if helps here, so this hint comes from a search. Try ${houses}.`;
    case 'conflict':
    case 'dead-end':
    case 'wrong-crosses':
      return `Take another look at ${houses}. Something there is in the way.`;
  }
}

function why(hint: MoveHint, audience: Audience, reason: ReasonWords | undefined): readonly string[] {
  const { names } = audience;
  const square = names.square(hint.squares[0]);
  if (hint.action === 'remove') {
    return [...fault(hint, audience, reason), remedySentence(audience, hint.culprits, hint.completable)];
  }
  switch (hint.kind) {
    case 'last-square':
      return [`${capitalise(names.zone(hint.house))} needs a queen, and ${square} is its only open square.`];
    case 'pattern':
    case 'what-if':
      return reason?.sentences ?? [];
    case 'suggestion':
      return [
        `The queen in ${names.zone(hint.house)} is not forced, so the choice is yours.`,
        hint.solutions
          ? `A queen on ${square} leads to ${plural(hint.solutions, 'solution')}.`
          : `A queen on ${square} leads to a solution.`,
      ];
    case 'search':
      return [
        'This square comes from a search, not from reasoning.',
        hint.only
          ? `The only solution from here has a queen on ${square}.`
          : `One solution from here has a queen on ${square}.`,
      ];
  }
}

function fault(
  hint: MoveHint & { action: 'remove' },
  audience: Audience,
  reason?: ReasonWords,
): readonly string[] {
  const { names } = audience;
  switch (hint.kind) {
    case 'conflict':
      return [
        `The queens on ${names.square(hint.focus)} and ${names.square(hint.rival)} share ${names.zone(hint.zone)}.`,
      ];
    case 'dead-end':
      return reason
        ? [`Take ${piecesName(audience, hint.culprits)} as gone.`, ...reason.sentences]
        : ['A search shows that no solution keeps all your queens.'];
    case 'wrong-crosses':
      return reason?.sentences ?? ['A search shows that no solution fits all your crosses.'];
  }
}

function doIt(hint: MoveHint, { names }: Audience): string {
  const square = names.square(hint.squares[0]);
  if (hint.action === 'remove') return remedyLabel(hint.culprits);
  if (hint.action === 'place') return `Place a queen on ${square}`;
  return hint.squares.length === 1 ? `Cross out ${square}` : 'Cross them out';
}
