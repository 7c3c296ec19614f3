import { sharedLane, type Lane } from '../board/lane';
import { namesOn } from '../board/names';
import {
  piecesName,
  readingOrder,
  sameSquare,
  squareName,
  type Coordinates,
  type Square,
} from '../board/square';
import { capitalise, listOf, plural } from '../words';
import type { Chain, Hint, MoveHint, Squeeze } from './evidence';

export interface Explanation {
  readonly where: string;
  readonly why: string;
  /**
   * For a chain with forced queens: its start, then each forced queen (so step k is queen number k), then
   * the lane left empty. Otherwise `why` says it all, and there are no steps.
   */
  readonly steps: readonly string[];
  /** The label of the Do it button. Absent when there is no move to make. */
  readonly doIt?: string;
}

const ENDINGS = {
  solved: 'The board is solved.',
  'no-solution': 'This board has no solution, wherever the queens go.',
  undecided: 'The search could not tell in time whether this board can be completed.',
};

const NUMBERS = ['no', 'one', 'two', 'three', 'four'];

export function explain(hint: Hint, size: number, coordinates: Coordinates = 'chess'): Explanation {
  if (!('action' in hint)) return { where: ENDINGS[hint.kind], why: ENDINGS[hint.kind], steps: [] };
  const narrator = new Narrator(size, coordinates);
  return {
    where: narrator.where(hint),
    why: narrator.why(hint),
    steps: narrator.steps(hint),
    doIt: narrator.doIt(hint),
  };
}

function remedy(fault: string, pieces: string): string {
  return `${fault}. Without ${pieces}, the board can be completed.`;
}

class Narrator {
  readonly #square: (square: Square) => string;
  readonly #lane: (lane: Lane) => string;

  constructor(size: number, coordinates: Coordinates) {
    this.#square = (square) => squareName(square, size, coordinates);
    this.#lane = namesOn({ size }, coordinates).zone;
  }

  where(hint: MoveHint): string {
    const lane = this.#lane(hint.lane);
    switch (hint.kind) {
      case 'forced':
        return `Look at ${lane}. Where can its queen still go?`;
      case 'elimination':
        return `Look at ${lane}. It has ${NUMBERS[hint.open.length]} open squares: can you rule one out?`;
      case 'suggestion':
        return `There is more than one way to finish from here. Try ${lane}.`;
      case 'search':
        return `No short chain of reasoning finds the next queen. Try ${lane}.`;
      case 'retreat':
        return `${ENDINGS.undecided} There is a sure way back, starting in ${lane}.`;
      case 'wrong-queens':
      case 'wrong-crosses':
        return `Take another look at ${lane}. Something there is in the way.`;
    }
  }

  why(hint: MoveHint): string {
    const square = this.#square(hint.squares[0]);
    const lane = this.#lane(hint.lane);
    switch (hint.kind) {
      case 'forced':
        return `${capitalise(lane)} needs a queen, and ${square} is its only open square.`;
      case 'elimination':
        return `${this.#refutation(hint.chain, square)}, so ${square} stays empty.`;
      case 'suggestion': {
        const passes = hint.solutions === 1 ? 'passes' : 'pass';
        const fact = hint.solutions
          ? `${plural(hint.solutions, 'solution')} from here ${passes} through ${square}`
          : `a queen on ${square} leads to a solution`;
        return `The queen in ${lane} is not forced, so the choice is yours. ${capitalise(fact)}.`;
      }
      case 'search':
        return `This square comes from a search, not from reasoning: ${
          hint.only ? 'the only' : 'one'
        } solution from here has a queen on ${square}.`;
      case 'retreat': {
        const way =
          hint.action === 'lift'
            ? `lift ${this.#pieces(hint.squares, 'queen')}`
            : `erase ${this.#pieces(hint.squares, 'cross', 'crosses')}`;
        return `Nothing here is proved wrong, but if you ${way}, the board can certainly be completed.`;
      }
      case 'wrong-queens':
        return remedy(
          this.#wrongQueen(hint.squares, hint.rival, hint.chain),
          this.#pieces(hint.squares, 'queen'),
        );
      case 'wrong-crosses':
        return remedy(
          hint.chain ? `Your crosses ${this.#outcome(hint.chain)}` : 'No solution fits all your crosses',
          this.#pieces(hint.squares, 'cross', 'crosses'),
        );
    }
  }

  steps(hint: MoveHint): string[] {
    if (!hint.chain?.forced.length) return [];
    const { forced, emptied } = hint.chain;
    return [
      `Suppose ${this.#supposition(hint)}.`,
      ...forced.map((queen) => {
        const outcome = `${this.#lane(queen.lane)} has only ${this.#square(queen.square)} left`;
        return `${this.#squeeze(queen, outcome)}. A queen must go there.`;
      }),
      `${this.#squeeze(emptied, `${this.#lane(emptied.lane)} has no square left for its queen`)}.`,
    ];
  }

  doIt({ action, squares }: MoveHint): string {
    const square = this.#square(squares[0]);
    const several = squares.length > 1;
    switch (action) {
      case 'place':
        return `Place a queen on ${square}`;
      case 'cross':
        return `Cross out ${square}`;
      case 'lift':
        return several ? `Lift ${plural(squares.length, 'queen')}` : `Lift the queen on ${square}`;
      case 'uncross':
        return several
          ? `Erase ${plural(squares.length, 'cross', 'crosses')}`
          : `Erase the cross on ${square}`;
    }
  }

  #supposition({ action, squares }: MoveHint): string {
    if (action === 'uncross') return 'all your crosses are right';
    const square = this.#square(squares[0]);
    if (action !== 'lift') return `a queen stands on ${square}`;
    return `the queen on ${square} stays${squares.length > 1 ? ', and the other marked queens go' : ''}`;
  }

  #wrongQueen([first, ...others]: readonly Square[], rival?: Square, chain?: Chain): string {
    const queen = `queen on ${this.#square(first)}`;
    const shared = rival && sharedLane(first, rival);
    if (shared) return `The ${queen} shares ${this.#lane(shared)} with the queen on ${this.#square(rival)}`;
    if (chain) return `Keeping the ${queen} would ${this.#outcome(chain)}`;
    return `No solution allows ${others.length > 0 ? 'all your queens' : `a ${queen} with the board as it is`}`;
  }

  #refutation(chain: Chain, supposed: string): string {
    const subject = `A queen on ${supposed} would`;
    if (chain.forced.length > 0) return `${subject} ${this.#outcome(chain)}`;
    const { lane, attacks } = chain.emptied;
    // A queen attacks at most three squares of a lane that she is not in.
    const left = `${NUMBERS[attacks.length]} ${attacks.length === 1 ? 'square' : 'squares'} left`;
    const squares = this.#squares(attacks.map(({ square }) => square));
    const all = ['it', 'both', 'all three'][attacks.length - 1];
    return `${capitalise(this.#lane(lane))} has only ${left}, ${squares}. ${subject} attack ${all}`;
  }

  #outcome({ forced, emptied }: Chain): string {
    const empties = `leave ${this.#lane(emptied.lane)} with no open square`;
    if (forced.length === 0) return empties;
    const [first, ...later] = forced.map(({ square }) => this.#square(square));
    const queens =
      later.length === 0 ? `a queen on ${first}` : `queens on ${[first, ...later].join(', then ')}`;
    return `force ${queens}. That would ${empties}`;
  }

  /** "The queen on d5 attacks b3 and f3, so …". */
  #squeeze({ attacks }: Squeeze, outcome: string): string {
    if (attacks.length === 0) return capitalise(outcome);
    const queens = attacks
      .map(({ by }) => by)
      .sort(readingOrder)
      .filter((by, at, sorted) => at === 0 || !sameSquare(by, sorted[at - 1]));
    const verb = queens.length === 1 ? 'attacks' : 'attack';
    const squares = this.#squares(attacks.map(({ square }) => square));
    return capitalise(`${this.#pieces(queens, 'queen')} ${verb} ${squares}, so ${outcome}`);
  }

  #squares(squares: readonly Square[]): string {
    return listOf(squares.map(this.#square));
  }

  #pieces(squares: readonly Square[], one: string, many = `${one}s`): string {
    return piecesName(squares, this.#square, one, many);
  }
}
