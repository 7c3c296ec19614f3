import { laneName, sharedLane, type Lane } from '../board/lane';
import { sameSquare, squareName, type Coordinates, type Square } from '../board/square';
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

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** More squares than this are counted instead of named. */
const MOST_NAMED = 6;

export function explain(hint: Hint, size: number, coordinates: Coordinates = 'chess'): Explanation {
  if (!('action' in hint)) return { where: ENDINGS[hint.kind], why: ENDINGS[hint.kind], steps: [] };
  const narrator = new Narrator(size, coordinates);
  return {
    where: narrator.where(hint),
    why: narrator.why(hint),
    steps: hint.chain?.forced.length ? narrator.steps(hint.chain) : [],
    doIt: narrator.doIt(hint),
  };
}

class Narrator {
  readonly #square: (square: Square) => string;
  readonly #lane: (lane: Lane) => string;

  constructor(size: number, coordinates: Coordinates) {
    this.#square = (square) => squareName(square, size, coordinates);
    this.#lane = (lane) => laneName(lane, size, coordinates);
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
        return `${this.#refutation(hint.chain, `A queen on ${square} would`)}, so ${square} stays empty.`;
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
      case 'wrong-queens':
        return this.#wrongQueens(hint.squares, hint.rival, hint.chain);
      case 'wrong-crosses':
        return this.#wrongCrosses(hint.squares, hint.chain);
    }
  }

  steps({ supposed, forced, emptied }: Chain): string[] {
    return [
      supposed
        ? `Suppose a queen stood on ${this.#square(supposed)}.`
        : 'Suppose all your crosses were right.',
      ...forced.map((queen) => {
        const outcome = `${this.#lane(queen.lane)} has only ${this.#square(queen.square)} left`;
        return `${this.#squeeze(queen, outcome)}, and a queen must go there.`;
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

  #wrongQueens([first, ...others]: readonly Square[], rival?: Square, chain?: Chain): string {
    const queen = `The queen on ${this.#square(first)}`;
    if (!rival && !chain) {
      return others.length === 0
        ? `${queen} is in the way: no solution allows it on this board. Lift it and the board can be completed.`
        : `This board is a dead end. Lift ${this.#pieces([first, ...others], 'queen')} and it can be completed.`;
    }
    const shared = rival && sharedLane(first, rival);
    const fault = shared
      ? `${queen} shares ${this.#lane(shared)} with the queen on ${this.#square(rival)}`
      : this.#refutation(chain as Chain, `Keeping the queen on ${this.#square(first)} would`);
    if (others.length === 0) return `${fault}, so it has to go.`;
    return `${fault}. Lift it along with ${this.#pieces(others, 'queen')}, and the board can be completed.`;
  }

  #wrongCrosses(squares: readonly Square[], chain?: Chain): string {
    const fault = chain ? `Your crosses ${this.#outcome(chain)}` : 'No solution fits all your crosses';
    return `${fault}. Erase ${this.#pieces(squares, 'cross', 'crosses')} and the board can be completed.`;
  }

  /** `subject` ends in "would". */
  #refutation(chain: Chain, subject: string): string {
    const { lane, attacks } = chain.emptied;
    if (chain.forced.length > 0 || attacks.length === 0) return `${subject} ${this.#outcome(chain)}`;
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
    const attackers = attacks
      .map(({ by }) => by)
      .filter((by, at, all) => all.findIndex((other) => sameSquare(other, by)) === at);
    const clauses = attackers.map((queen) => {
      const squares = attacks.filter(({ by }) => sameSquare(by, queen)).map(({ square }) => square);
      return `the queen on ${this.#square(queen)} attacks ${this.#squares(squares)}`;
    });
    return capitalise(clauses.length === 0 ? outcome : `${clauses.join('; ')}. So ${outcome}`);
  }

  #squares(squares: readonly Square[]): string {
    return listOf(squares.map(this.#square));
  }

  #pieces(squares: readonly Square[], one: string, many = `${one}s`): string {
    if (squares.length > MOST_NAMED) return `the ${squares.length} marked ${many}`;
    return `the ${squares.length === 1 ? one : many} on ${this.#squares(squares)}`;
  }
}
