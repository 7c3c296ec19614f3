import { emptyPosition, isEmpty, type Position, type Solution } from '@shared/board/position';
import { familyOf } from '@shared/board/symmetry';
import { clamp } from '@shared/range';
import type { Ask } from '../../desktop/ask';
import { Task } from '../../desktop/task.svelte';
import type { Pages } from './pages.svelte';

/** A filtered list is reached by skipping solutions, which beyond this many takes too long for a random pick. */
const MOST_SKIPPED = 2_000_000;

/** A solution that is selected, but not by its place in the list. */
interface Picked {
  readonly solution: Solution;
  /** Whether it is known to belong to the list. A rotation or mirror need not. */
  readonly listed: boolean;
  /** Among all the solutions of its size. */
  readonly number?: number;
}

/** The selected solution of one list. */
export class Selection {
  picked: Picked | undefined = $state.raw();
  /** Finds a solution to pick: a random one, or a picked one's neighbour. */
  readonly picking: Task;

  readonly #pages: Pages;
  readonly #onselect: (index: number) => void;
  /** The list is not all the solutions of its size, so it has numbers of its own. */
  readonly #narrowed: boolean;
  #cursor = $state(0);

  constructor(ask: Ask, pages: Pages, onselect: (index: number) => void) {
    const { position, distinct, turn } = pages.list;
    this.picking = new Task(ask);
    this.#pages = pages;
    this.#onselect = onselect;
    this.#narrowed = Boolean(turn ?? distinct) || !isEmpty(position);
  }

  get index(): number {
    return clamp(this.#cursor, 0, (this.#pages.length ?? Infinity) - 1);
  }

  get solution(): Solution | undefined {
    return this.picked?.solution ?? this.#pages.at(this.index);
  }

  /** The board to draw the solution on. */
  get board(): Position {
    const { position } = this.#pages.list;
    return this.picked?.listed === false ? emptyPosition(position.size) : position;
  }

  select(index: number): void {
    this.picking.cancel();
    this.picked = undefined;
    this.#cursor = Math.max(0, index);
    this.#onselect(this.index);
  }

  /** Shows a rotation or mirror, whose `number` is among all the solutions. A narrowed list stays where it is. */
  visit(solution: Solution, number: number | undefined): void {
    if (String(solution) === String(this.#pages.at(this.index))) return this.select(this.index);
    this.picking.cancel();
    this.picked = { solution, listed: !this.#narrowed };
    if (number) this.numberPicked(number);
  }

  numberPicked(number: number): void {
    if (this.#narrowed) this.picked &&= { ...this.picked, number };
    else this.select(number - 1);
  }

  /** To the next solution in order, or the one before. */
  async step(by: 1 | -1): Promise<void> {
    const { list } = this.#pages;
    if (!this.picked?.listed) return this.select(this.index + (list.backwards ? -by : by));
    const walk = { ...list, after: this.picked.solution, backwards: by < 0, skip: 0, count: 1 };
    await this.picking.start(async (request) => {
      const solution = (await request('walkSolutions', walk)).solutions.at(0);
      if (solution) this.picked = { solution, listed: true };
    });
  }

  async pickAtRandom(): Promise<void> {
    const { length, list } = this.#pages;
    const { position, distinct, turn } = list;
    if (length !== undefined && (!(turn ?? distinct) || length <= MOST_SKIPPED)) {
      return this.select(Math.floor(Math.random() * length));
    }
    await this.picking.start(async (request) => {
      const solution = await request('randomSolution', { position, turn });
      if (!solution) throw new Error('No solution came up. Please try again.');
      this.picked = { solution: distinct ? familyOf(solution)[0] : solution, listed: true };
    });
  }
}
