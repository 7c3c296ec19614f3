import type { Solution } from '@shared/board/position';
import type { List } from '@shared/gallery/list';
import { SolutionCache, type ListSpan, type WalkPlan } from '@shared/gallery/solution-cache';
import type { Ask } from '../../desktop/ask';
import { Task, type Request } from '../../desktop/task.svelte';

/** Without a count, a number is reached by skipping every solution before it. */
export const FURTHEST_UNCOUNTED = 1_000_000;
/** Any further than this, a solution is found sooner by its number than by walking to it. */
const LONGEST_WALK = 200;
/** A walk that follows on from known solutions takes this many, since the player is likely to scroll on. */
const READ_AHEAD = 200;

/** Fetches the parts of one list that are wanted, one request at a time, so that a fast scroll queues nothing. */
export class Pages {
  readonly list: List;
  readonly task: Task;
  /** The player pressed Stop. Fetching resumes when other solutions are wanted. */
  stopped = $state(false);

  readonly #cache = new SolutionCache();
  /** The cache is plain data. Wrapping it afresh tells the page that it has changed. */
  #known = $state.raw({ cache: this.#cache });
  #wanted: readonly ListSpan[] = [];
  #fetching: ListSpan | undefined;
  #counted = false;
  /** The solutions that a long walk had to skip at first, and has still to skip. */
  #skipping: { readonly all: number; readonly left: number } | undefined = $state.raw();

  readonly length = $derived(this.#known.cache.length);
  readonly reach = $derived(this.#known.cache.reach);
  /** How far a long walk has come, from 0 to 1. */
  readonly progress = $derived.by(() =>
    this.task.busy && this.#skipping ? 1 - this.#skipping.left / this.#skipping.all : undefined,
  );

  constructor(ask: Ask, list: List) {
    this.list = list;
    this.task = new Task(ask);
  }

  at(index: number): Solution | undefined {
    return this.#known.cache.at(index);
  }

  lacks(span: ListSpan): boolean {
    return this.#known.cache.gapIn(span) !== undefined;
  }

  setTotal(total: number): void {
    this.#cache.length = total;
    this.#counted = true;
    this.#known = { cache: this.#cache };
  }

  /** The most urgent first. A slow request that none of them needs is not waited for. */
  want(spans: readonly ListSpan[]): void {
    this.#wanted = spans;
    const [start, end] = this.#fetching ?? [0, 0];
    const needed = spans.some(([from, to]) => from < end && start < to);
    if (!this.task.busy || (this.task.slow && !needed)) void this.fetch();
  }

  async fetch(): Promise<void> {
    this.stopped = false;
    this.#skipping = undefined;
    await this.task.start(async (request) => {
      for (let gap = this.#nextGap(); gap; gap = this.#nextGap()) {
        const plan = this.#cache.planWalk((this.#fetching = gap));
        const numbered = this.#counted && !this.list.distinct && !this.list.turn;
        await (numbered && plan.skip > LONGEST_WALK ? this.#jump(request, gap) : this.#walk(request, plan));
        this.#cache.keepNear(this.#wanted);
        this.#known = { cache: this.#cache };
      }
    });
  }

  stop(): void {
    this.task.cancel();
    this.stopped = true;
  }

  #nextGap(): ListSpan | undefined {
    return this.#wanted.map((span) => this.#cache.gapIn(span)).find(Boolean);
  }

  async #jump(request: Request, [from, to]: ListSpan): Promise<void> {
    const page = { position: this.list.position, number: from + 1, count: to - from };
    (await request('solutionsFrom', page)).forEach((solution, at) => this.#cache.note(from + at, solution));
  }

  async #walk(request: Request, plan: WalkPlan): Promise<void> {
    const { after, skip } = plan;
    const count = after && skip === 0 ? Math.max(plan.count, READ_AHEAD) : plan.count;
    const backwards = plan.backwards !== Boolean(this.list.backwards);
    const slice = await request('walkSolutions', { ...this.list, after, skip, count, backwards });
    this.#cache.noteWalk(plan, slice);
    const left = skip - slice.skipped;
    this.#skipping = left > 0 ? { all: Math.max(this.#skipping?.all ?? 0, skip), left } : undefined;
  }
}
