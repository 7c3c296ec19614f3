import { emptyPosition, isEmpty, type Position, type Solution } from '@shared/board/position';
import { hasSquare, sameSquare, type Square } from '@shared/board/square';
import { familyOf } from '@shared/board/symmetry';
import { clamp } from '@shared/range';
import type { Counted } from '@shared/requests/gallery';
import { ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';
import type { Shell } from '../shell.svelte';
import { Census } from './totals.svelte';
import { Pages, type List } from './pages.svelte';

/** Without a count, a number is reached by passing every solution before it. */
export const FURTHEST_UNCOUNTED = 1_000_000;

/** So is a family's, which from 17 × 17 up takes too long for a random pick. */
const MOST_FAMILIES_PASSED = 2_000_000;

export interface Place {
  readonly position: Position;
  readonly distinct: boolean;
  readonly index: number;
}

/** What the Solutions view shows. Each position gets a new census and new pages, so no late reply can stray. */
export class Explorer {
  census: Census;
  pages: Pages;
  /** The gallery's cursor. Each move makes a new object, so that the gallery always scrolls to it. */
  cursor = $state.raw({ index: 0 });
  /** A selected solution whose place in the gallery is not known. */
  unnumbered: Solution | undefined = $state.raw();
  /** The count of this size with no pins. */
  whole: Counted | undefined = $state.raw();
  /** Nothing is asked for until `start`. */
  started = $state(false);

  readonly #shell: Shell;
  readonly #unpinned = new Query(ask, 'lookUpCount');

  constructor({ position, distinct, index }: Place, shell: Shell) {
    this.#shell = shell;
    this.census = $state.raw(this.#censusOf(position));
    this.pages = $state.raw(new Pages({ position, distinct, fromEnd: false }));
    this.cursor = { index };
  }

  get position(): Position {
    return this.census.position;
  }

  get pinned(): boolean {
    return !isEmpty(this.position);
  }

  get distinct(): boolean {
    return this.pages.list.distinct;
  }

  get index(): number {
    return clamp(this.cursor.index, 0, (this.pages.length ?? Infinity) - 1);
  }

  get selected(): Solution | undefined {
    return this.unnumbered ?? this.pages.at(this.index);
  }

  start(): void {
    this.started = true;
    this.#unpinned.cancel();
    if (this.pinned && !this.whole) void this.#lookUpWhole(this.position.size);
    void this.census.begin();
  }

  look(position: Position): void {
    this.census.stop();
    if (position.size !== this.position.size) this.whole = undefined;
    this.census = this.#censusOf(position);
    this.#list({ distinct: this.distinct && isEmpty(position), fromEnd: false });
    this.start();
  }

  togglePin(square: Square): void {
    const { size, queens, blocked } = this.position;
    if (hasSquare(blocked, square)) return;
    const others = queens.filter((queen) => !sameSquare(queen, square));
    this.look({ size, blocked, queens: others.length < queens.length ? others : [...queens, square] });
  }

  clearPins(): void {
    this.look(emptyPosition(this.position.size));
  }

  setDistinct(distinct: boolean): void {
    this.#list({ distinct, fromEnd: false });
  }

  select(index: number): void {
    this.unnumbered = undefined;
    this.cursor = { index: Math.max(0, index) };
  }

  goTo(number: number): void {
    if (this.pages.list.fromEnd) this.#list({ distinct: this.distinct, fromEnd: false });
    this.select(number - 1);
  }

  goToLast(): void {
    const { length, list } = this.pages;
    if (list.fromEnd) this.select(0);
    else if (length === undefined) this.#list({ distinct: this.distinct, fromEnd: true });
    else this.goTo(length);
  }

  /** Shows any solution of this size. `number` is its place among them all. */
  visit(solution: Solution, number: number | undefined): void {
    if (number === undefined) return void (this.unnumbered = solution);
    if (this.pinned) this.clearPins();
    if (this.distinct) this.setDistinct(false);
    this.goTo(number);
  }

  /** To the next solution in order, or the one before. */
  async step(by: 1 | -1): Promise<void> {
    const { pages, unnumbered: after } = this;
    if (!after) return this.select(this.index + (pages.list.fromEnd ? -by : by));
    const next = await pages.beside(after, by < 0);
    if (next && this.unnumbered === after) this.unnumbered = next;
  }

  async pickAtRandom(): Promise<void> {
    const { pages, position, distinct } = this;
    const { length } = pages;
    if (length !== undefined && (!distinct || length <= MOST_FAMILIES_PASSED)) {
      return this.select(Math.floor(Math.random() * length));
    }
    const solution = this.#shell.valueOrWarn(await ask('randomSolution', position));
    if (solution && this.pages === pages) this.unnumbered = distinct ? familyOf(solution)[0] : solution;
  }

  /** Stops all work, and gives the place to come back to. */
  close(): Place {
    this.census.stop();
    this.pages.close();
    this.#unpinned.cancel();
    const quickToFind = this.census.counted && !this.distinct;
    return { position: this.position, distinct: this.distinct, index: quickToFind ? this.index : 0 };
  }

  #censusOf(position: Position): Census {
    return new Census(position, (counted) => {
      if (isEmpty(position)) this.whole = counted;
      this.#number(counted);
    });
  }

  async #lookUpWhole(size: number): Promise<void> {
    const known = await this.#unpinned.run(emptyPosition(size));
    if (known && 'total' in known) this.whole = known;
  }

  #list(order: Omit<List, 'position'>): void {
    this.pages.close();
    this.pages = new Pages({ ...order, position: this.position });
    this.select(0);
    if (this.census.counted) this.#number(this.census.counted);
  }

  #number({ total, families = total }: Counted): void {
    const { distinct, fromEnd } = this.pages.list;
    const length = distinct ? families : total;
    if (fromEnd) this.goTo(length - this.index);
    else this.pages.setTotal(length);
  }
}
