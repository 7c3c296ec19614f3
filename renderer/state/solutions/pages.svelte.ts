import type { Position, Solution } from '@shared/board/position';
import { Reel, type Leg, type Span } from '@shared/gallery/solution-cache';
import { ask } from '../../desktop/ask';

export interface List {
  readonly position: Position;
  readonly distinct: boolean;
  /** Index 0 is the last solution. Only a list without a count needs this. */
  readonly fromEnd: boolean;
}

/** Any further than this, a solution is found sooner by its number than by walking to it. */
const LONGEST_WALK = 200;
/** Whoever scrolls on will want more, so such a walk takes this many if they come before it pauses. */
const READ_AHEAD = 200;

/** Fetches the parts of one list that are wanted, one request at a time, so that a fast scroll queues nothing. */
export class Pages {
  readonly list: List;
  /** How far a long walk has come, from 0 to 1. */
  scan: number | undefined = $state();
  error: string | undefined = $state();

  readonly #reel = new Reel();
  readonly #closing = new AbortController();
  /** The reel is plain data. Wrapping it afresh tells the page that it has changed. */
  #known = $state.raw({ reel: this.#reel });
  #wanted: readonly Span[] = [];
  #fetching = false;
  #counted = false;
  #scanLength = 0;

  constructor(list: List) {
    this.list = list;
  }

  get length(): number | undefined {
    return this.#known.reel.length;
  }

  get reach(): number {
    return this.#known.reel.reach;
  }

  at(index: number): Solution | undefined {
    return this.#known.reel.at(index);
  }

  lacks(span: Span): boolean {
    return this.#known.reel.gapIn(span) !== undefined;
  }

  setTotal(total: number): void {
    this.#reel.length = total;
    this.#counted = true;
    this.#known = { reel: this.#reel };
  }

  /** The most urgent first. */
  want(spans: readonly Span[]): void {
    this.#wanted = spans;
    void this.fetch();
  }

  async fetch(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    this.error = undefined;
    for (let gap = this.#nextGap(); gap; gap = this.#nextGap()) {
      const leg = this.#reel.legTo(gap);
      const numbered = this.#counted && !this.list.distinct && leg.skip > LONGEST_WALK;
      this.error = await (numbered ? this.#jump(gap) : this.#walk(leg));
      if (this.error) break;
      this.#reel.keepNear(this.#wanted);
      this.#known = { reel: this.#reel };
    }
    this.#endScan();
    this.#fetching = false;
  }

  /** The next solution in order, or the one before, for one whose index is not known. */
  async beside(after: Solution, backwards: boolean): Promise<Solution | undefined> {
    const { position, distinct } = this.list;
    const way = { position, distinct, after, backwards, skip: 0, count: 1 };
    const reply = await ask('walkSolutions', way, this.#closing);
    this.error = reply.ok ? undefined : reply.error;
    return reply.ok ? reply.value.solutions.at(0) : undefined;
  }

  close(): void {
    this.#closing.abort();
  }

  #nextGap(): Span | undefined {
    return this.#wanted.map((span) => this.#reel.gapIn(span)).find(Boolean);
  }

  /** This and `#walk` give what went wrong, if anything did. */
  async #jump([from, to]: Span): Promise<string | undefined> {
    const page = { position: this.list.position, number: from + 1, count: to - from };
    const reply = await ask('solutionsFrom', page, this.#closing);
    if (!reply.ok) return reply.error;
    reply.value.forEach((solution, at) => this.#reel.note(from + at, solution));
    return undefined;
  }

  async #walk(leg: Leg): Promise<string | undefined> {
    const { position, distinct, fromEnd } = this.list;
    const { after, skip } = leg;
    const count = after && skip === 0 ? Math.max(leg.count, READ_AHEAD) : leg.count;
    const way = { position, distinct, after, skip, count, backwards: leg.backwards !== fromEnd };
    const reply = await ask('walkSolutions', way, this.#closing);
    if (!reply.ok) return reply.error;
    this.#reel.noteWalk(leg, reply.value);
    const left = skip - reply.value.skipped;
    this.#scanLength = Math.max(this.#scanLength, skip);
    if (left > 0) this.scan = 1 - left / this.#scanLength;
    else this.#endScan();
    return undefined;
  }

  #endScan(): void {
    this.scan = undefined;
    this.#scanLength = 0;
  }
}
