import { emptyPosition, type Position } from '@shared/board/position';
import { hasSquare, sameSquare, type Square } from '@shared/board/square';
import type { List } from '@shared/gallery/list';
import { TURNS } from '@shared/solver/count/turn';
import type { Ask } from '../../desktop/ask';
import type { Settings } from '../settings.svelte';
import { Census, type Filter } from './census.svelte';
import { Pages } from './pages.svelte';
import { Scroller } from './scroller.svelte';
import { Selection } from './selection.svelte';

/** Without a count, the gallery runs this far beyond what has been seen. */
const BEYOND = 120;

/** Which list the Solutions view shows. It asks for nothing while the view is closed, and keeps its place. */
export class Explorer {
  census: Census;
  pages: Pages;
  selection: Selection;
  isOpen = $state(false);

  readonly list: List = $derived.by(() => this.pages.list);
  readonly position = $derived(this.list.position);
  readonly filter: Filter = $derived(this.list.turn ?? (this.list.distinct ? 'families' : 'all'));
  readonly scroller = new Scroller(
    () => this.pages.length ?? Math.max(this.pages.reach, this.selection.index) + BEYOND,
    () => this.position.size,
  );

  readonly #ask: Ask;
  readonly #settings: Settings;

  constructor(ask: Ask, settings: Settings) {
    const position = emptyPosition(settings.chosen.solutionsSize);
    this.#ask = ask;
    this.#settings = settings;
    this.census = $state.raw(new Census(ask, position, () => this.#noteTotal()));
    this.pages = $state.raw(new Pages(ask, { position }));
    this.selection = $state.raw(new Selection(ask, this.pages, (index) => this.scroller.reveal(index)));
  }

  open(): void {
    this.isOpen = true;
    this.census.start(this.filter);
  }

  close(): void {
    this.isOpen = false;
    this.census.stop();
    this.pages.task.cancel();
    this.selection.picking.cancel();
  }

  /** Every solution of a size, whatever was on show. */
  showAll(size: number): void {
    this.look(emptyPosition(size), 'all');
  }

  look(position: Position, filter = this.filter): void {
    if (position.size !== this.position.size) this.#settings.choose({ solutionsSize: position.size });
    this.census.stop();
    this.census = new Census(this.#ask, position, () => this.#noteTotal(), this.census);
    this.#show(listOf(position, this.census.offers(filter) ? filter : 'all'));
    if (this.isOpen) this.census.start(this.filter);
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
    void this.census.of(filter).start();
  }

  goTo(number: number): void {
    if (this.list.backwards) this.#show({ ...this.list, backwards: false });
    this.selection.select(number - 1);
  }

  goToLast(): void {
    if (this.list.backwards) this.selection.select(0);
    else if (this.pages.length === undefined) this.#show({ ...this.list, backwards: true });
    else this.goTo(this.pages.length);
  }

  #show(list: List): void {
    this.pages.task.cancel();
    this.selection.picking.cancel();
    this.pages = new Pages(this.#ask, list);
    this.selection = new Selection(this.#ask, this.pages, (index) => this.scroller.reveal(index));
    this.scroller.top = 0;
    this.#noteTotal();
  }

  #noteTotal(): void {
    const total = this.census.totalOf(this.filter);
    if (total === undefined) return;
    // Counted from the end, a solution has no number. Now it has one.
    if (this.list.backwards) this.goTo(total - this.selection.index);
    else this.pages.setTotal(total);
  }
}

function listOf(position: Position, filter: Filter): List {
  return { position, distinct: filter === 'families', turn: TURNS.find((turn) => turn === filter) };
}
