import { queensOf, type Solution } from '@shared/board/position';
import type { List } from '@shared/gallery/list';
import type { ListSpan } from '@shared/gallery/solution-cache';
import { range } from '@shared/range';
import { ok, type Result } from '@shared/result';
import { parseWholeNumber } from '@shared/whole-number';
import { groupDigits } from '@shared/words';
import { untrack } from 'svelte';
import type { Ask } from '../../desktop/ask';
import type { Explorer } from './explorer.svelte';
import { FURTHEST_UNCOUNTED, Pages } from './pages.svelte';

type Scope = 'all' | 'range' | 'selected';

/** `count` solutions of a list, from the one numbered `first`. */
export interface Part {
  readonly list: List;
  readonly first: number;
  readonly count: number;
}

const SUGGESTED_RANGE = 100;

/** Which of the solutions on show are to be saved, and the first of them, to show what will be. */
export class PartChoice {
  scope: Scope;
  first: string;
  last: string;

  /** Pages of its own, so that the gallery's stay where they are. */
  readonly pages: Pages;

  readonly #explorer: Explorer;
  readonly #most: number;
  readonly #shown: number;

  /** During a component's set-up. At `most` solutions can be chosen, and the first `shown` of them are fetched. */
  constructor(ask: Ask, explorer: Explorer, { most, shown }: { most: number; shown: number }) {
    const { pages, selection } = (this.#explorer = explorer);
    const { index, picked } = selection;
    this.#most = most;
    this.#shown = shown;
    this.scope = $state(picked ? 'selected' : this.scopes[0]);
    this.first = $state(groupDigits(index + 1));
    this.last = $state(groupDigits(Math.min(index + SUGGESTED_RANGE, this.#end)));
    this.pages = new Pages(ask, pages.list);
    if (pages.length !== undefined) this.pages.setTotal(pages.length);
    $effect(() => {
      const span = this.#spanShown();
      untrack(() => this.pages.want(span ? [span] : []));
    });
    $effect(() => () => this.pages.task.cancel());
  }

  /** The whole list can be chosen once its length is known. */
  get scopes(): Scope[] {
    const { pages, selection } = this.#explorer;
    const scopes: Scope[] =
      pages.length !== undefined && pages.length <= this.#most ? ['all', 'range'] : ['range'];
    return selection.solution ? [...scopes, 'selected'] : scopes;
  }

  get part(): Result<Part> {
    const { solution: selected, board } = this.#explorer.selection;
    const { list } = this.pages;
    if (this.scope === 'all') return ok({ list, first: 1, count: this.#end });
    if (this.scope === 'selected' && selected) {
      return ok({ list: { position: { ...board, queens: queensOf(selected) } }, first: 1, count: 1 });
    }
    const first = parseWholeNumber(this.first, 'The first', 1, this.#end);
    if (!first.ok) return first;
    const furthest = Math.min(this.#end, first.value + this.#most - 1);
    const last = parseWholeNumber(this.last, 'The last', first.value, furthest);
    return last.ok ? ok({ list, first: first.value, count: last.value - first.value + 1 }) : last;
  }

  /** The first of the chosen solutions, once they have all come. */
  get solutions(): Solution[] | undefined {
    const selected = this.#explorer.selection.solution;
    if (this.scope === 'selected') return selected && [selected];
    const span = this.#spanShown();
    if (!span || this.pages.lacks(span)) return undefined;
    return range(span[1] - span[0])
      .map((at) => this.pages.at(span[0] + at))
      .filter((solution) => solution !== undefined);
  }

  #spanShown(): ListSpan | undefined {
    const { part } = this;
    if (!part.ok || this.scope === 'selected') return undefined;
    const from = part.value.first - 1;
    return [from, from + Math.min(this.#shown, part.value.count)];
  }

  get #end(): number {
    return this.#explorer.pages.length ?? Math.max(FURTHEST_UNCOUNTED, this.#explorer.pages.reach);
  }
}
