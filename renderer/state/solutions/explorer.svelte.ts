import { emptyPosition, isEmpty, type Position, type Solution } from '@shared/board/position';
import { hasSquare, sameSquare, type Square } from '@shared/board/square';
import { familyOf } from '@shared/board/symmetry';
import type { List } from '@shared/gallery/list';
import { clamp } from '@shared/range';
import type { Counted } from '@shared/requests/gallery';
import { TURNS, type Turn } from '@shared/solver/count/turn';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';
import { Task } from '../../desktop/task.svelte';
import type { Settings } from '../settings.svelte';
import { Pages } from './pages.svelte';
import { Scroller } from './scroller.svelte';
import { Totals } from './totals.svelte';

/** Without a count, a number is reached by passing every solution before it. */
export const FURTHEST_UNCOUNTED = 1_000_000;
/** So is a family's or a symmetric solution's, which in a longer list takes too long for a random pick. */
const MOST_PASSED = 2_000_000;
/** Without a count, the gallery runs this far beyond what has been seen. */
const BEYOND = 120;

export type Filter = 'all' | 'families' | Turn;

/** A solution that is selected, but not by its place in the gallery. */
interface Picked {
  readonly solution: Solution;
  /** Whether it is known to belong to the gallery's list. A rotation or mirror need not. */
  readonly listed: boolean;
  /** Among all the solutions of its size. */
  readonly number?: number;
}

/** What the Solutions view shows. It asks for nothing while the view is closed, and keeps its place. */
export class Explorer {
  pages: Pages;
  picked: Picked | undefined = $state.raw();
  isOpen = $state(false);

  readonly scroller: Scroller;
  /** Finds a solution to pick: a random one, or a picked one's neighbour. */
  readonly picking: Task;

  readonly #ask: Ask;
  readonly #settings: Settings;
  readonly #emptyBoard: Query<'lookUpCount'>;
  #totals: Record<'all' | Turn, Totals>;
  #whole: Counted | undefined = $state.raw();
  #cursor = $state(0);

  constructor(ask: Ask, settings: Settings) {
    const position = emptyPosition(settings.chosen.solutionsSize);
    this.#ask = ask;
    this.#settings = settings;
    this.#emptyBoard = new Query(ask, 'lookUpCount');
    this.#totals = $state.raw(this.#totalsOf(position));
    this.pages = $state.raw(new Pages(ask, { position }));
    this.picking = new Task(ask);
    this.scroller = new Scroller(
      () => this.pages.length ?? Math.max(this.pages.reach, this.index) + BEYOND,
      () => this.position.size,
    );
  }

  get list(): List {
    return this.pages.list;
  }

  get position(): Position {
    return this.list.position;
  }

  get filter(): Filter {
    return this.list.turn ?? (this.list.distinct ? 'families' : 'all');
  }

  /** Those of the list on show. */
  get totals(): Totals {
    return this.#totals[this.list.turn ?? 'all'];
  }

  /** The count of the empty board of this size, of which a Classic position's solutions are a part. */
  get whole(): Counted | undefined {
    return this.position.regions ? undefined : this.#whole;
  }

  get index(): number {
    return clamp(this.#cursor, 0, (this.pages.length ?? Infinity) - 1);
  }

  get selected(): Solution | undefined {
    return this.picked?.solution ?? this.pages.at(this.index);
  }

  /** The board to draw the selected solution on. */
  get selectedBoard(): Position {
    return this.picked?.listed === false ? emptyPosition(this.position.size) : this.position;
  }

  /** Turning a board keeps its diagonals but not its regions, and only an empty one has whole families. */
  offers(filter: Filter, position = this.position): boolean {
    return filter === 'all' || (filter === 'families' ? isEmpty(position) : !position.regions);
  }

  totalOf(filter: Filter): number | undefined {
    return filter === 'families' ? this.#totals.all.counted?.families : this.#totals[filter].counted?.total;
  }

  open(): void {
    this.isOpen = true;
    void this.#count();
  }

  close(): void {
    this.isOpen = false;
    this.#stopCounting();
    this.pages.task.cancel();
    this.picking.cancel();
  }

  /** Every solution of a size, whatever was on show. */
  showAll(size: number): void {
    this.look(emptyPosition(size), 'all');
  }

  look(position: Position, filter = this.filter): void {
    this.#stopCounting();
    if (position.size !== this.position.size) {
      this.#whole = undefined;
      this.#settings.choose({ solutionsSize: position.size });
    }
    this.#totals = this.#totalsOf(position);
    this.#show(listOf(position, this.offers(filter, position) ? filter : 'all'));
    if (this.isOpen) void this.#count();
  }

  /** Fixes a queen on the square, or frees the one who stands there. */
  toggleQueen(square: Square): void {
    const { queens, blocked } = this.position;
    if (hasSquare(blocked, square)) return;
    const others = queens.filter((queen) => !sameSquare(queen, square));
    this.look({ ...this.position, queens: others.length < queens.length ? others : [...queens, square] });
  }

  setFilter(filter: Filter): void {
    this.#show(listOf(this.position, filter));
    void this.totals.start();
  }

  select(index: number): void {
    this.picking.cancel();
    this.picked = undefined;
    this.#cursor = Math.max(0, index);
    this.scroller.reveal(this.index);
  }

  goTo(number: number): void {
    if (this.list.backwards) this.#show({ ...this.list, backwards: false });
    this.select(number - 1);
  }

  goToLast(): void {
    const { length } = this.pages;
    if (this.list.backwards) this.select(0);
    else if (length === undefined) this.#show({ ...this.list, backwards: true });
    else this.goTo(length);
  }

  /** Shows a rotation or mirror, whose `number` is among all the solutions. A narrowed gallery stays as it is. */
  visit(solution: Solution, number: number | undefined): void {
    if (String(solution) === String(this.pages.at(this.index))) return this.select(this.index);
    this.picking.cancel();
    this.picked = { solution, listed: !this.#narrowed };
    if (number) this.numberPicked(number);
  }

  numberPicked(number: number): void {
    if (!this.#narrowed) this.goTo(number);
    else this.picked &&= { ...this.picked, number };
  }

  /** To the next solution in order, or the one before. */
  async step(by: 1 | -1): Promise<void> {
    const { list, picked } = this;
    if (!picked?.listed) return this.select(this.index + (list.backwards ? -by : by));
    await this.picking.start(async (request) => {
      const walk = { ...list, after: picked.solution, backwards: by < 0, skip: 0, count: 1 };
      const solution = (await request('walkSolutions', walk)).solutions.at(0);
      if (solution) this.picked = { solution, listed: true };
    });
  }

  async pickAtRandom(): Promise<void> {
    const { position, distinct, turn } = this.list;
    const { length } = this.pages;
    if (length !== undefined && (this.filter === 'all' || length <= MOST_PASSED)) {
      return this.select(Math.floor(Math.random() * length));
    }
    await this.picking.start(async (request) => {
      const solution = await request('randomSolution', { position, turn });
      if (!solution) throw new Error('No solution came up. Please try again.');
      this.picked = { solution: distinct ? familyOf(solution)[0] : solution, listed: true };
    });
  }

  get #narrowed(): boolean {
    return this.filter !== 'all' || !isEmpty(this.position);
  }

  #totalsOf(position: Position): Record<'all' | Turn, Totals> {
    const totals = (turn?: Turn): Totals =>
      new Totals(this.#ask, { position, turn }, () => this.#noteTotals());
    return { all: totals(), half: totals('half'), quarter: totals('quarter') };
  }

  /** Counts the list on show, and looks up the others' totals to show beside it. */
  async #count(): Promise<void> {
    const { position } = this;
    void this.totals.start();
    for (const filter of ['all', ...TURNS] as const) {
      if (this.offers(filter) && this.#totals[filter] !== this.totals) void this.#totals[filter].lookUp();
    }
    if (this.#whole || isEmpty(position) || position.regions) return;
    const known = await this.#emptyBoard.run({ position: emptyPosition(position.size) });
    if (known && 'total' in known) this.#whole = known;
  }

  #stopCounting(): void {
    for (const totals of Object.values(this.#totals)) totals.stop();
    this.#emptyBoard.cancel();
  }

  #show(list: List): void {
    this.pages.task.cancel();
    this.pages = new Pages(this.#ask, list);
    this.select(0);
    this.#noteTotals();
  }

  #noteTotals(): void {
    if (isEmpty(this.position)) this.#whole = this.#totals.all.counted ?? this.#whole;
    const total = this.totalOf(this.filter);
    if (total === undefined) return;
    // Counted from the end, a solution has no number. Now it has one.
    if (this.list.backwards) this.goTo(total - this.index);
    else this.pages.setTotal(total);
  }
}

function listOf(position: Position, filter: Filter): List {
  return { position, distinct: filter === 'families', turn: TURNS.find((turn) => turn === filter) };
}
