import { momentAt, stepOfSolution } from '@shared/algorithms/run';
import type { IndexedRun } from '@shared/algorithms/indexed-run';
import { clamp } from '@shared/range';

/** Steps a second. The fastest plays the largest board in under a minute. */
export const SPEEDS = [1, 2, 5, 10, 25, 100, 250, 1000, 5000, 25_000, 250_000];

/** Faster speeds take more steps at a tick, so they cost no more drawing. */
const SHORTEST_TICK_MS = 1000 / 30;

/** A place in a run, and the ways of moving it. All that the view shows derives from the run and the step. */
export class Playback {
  run: IndexedRun;
  step = $state(0);
  playing = $state(false);
  /** An index into `SPEEDS`. */
  speedIndex = $state(1);

  constructor(run: IndexedRun) {
    this.run = $state.raw(run);
  }

  readonly moment = $derived.by(() => momentAt(this.run, this.step));
  readonly size = $derived.by(() => this.run.position.size);
  readonly lastStep = $derived.by(() => this.run.totals.steps);
  readonly ended = $derived(this.step === this.lastStep);
  readonly speed = $derived(SPEEDS[this.speedIndex]);

  load(run: IndexedRun): void {
    this.run = run;
    this.goTo(0);
  }

  goTo(step: number): void {
    this.playing = false;
    this.step = clamp(step, 0, this.lastStep);
  }

  stepBy(steps: number): void {
    this.goTo(this.step + steps);
  }

  /** After the last solution comes the end of the run. */
  nextSolution(): void {
    this.goTo(stepOfSolution(this.run, this.moment.counters.solutions + 1) ?? this.lastStep);
  }

  previousSolution(): void {
    const { action, counters } = this.moment;
    this.goTo(stepOfSolution(this.run, counters.solutions - (action === 'solution' ? 1 : 0)) ?? 0);
  }

  changeSpeed(by: number): void {
    this.speedIndex = clamp(this.speedIndex + by, 0, SPEEDS.length - 1);
  }

  /** Playing from the end starts again. */
  toggle(): void {
    if (this.ended) this.step = 0;
    this.playing = !this.playing && !this.ended;
  }

  /** Moves the step on at the present speed, until the returned function is called. */
  tick(): () => void {
    const { speed } = this;
    let before = performance.now();
    const timer = setInterval(
      () => {
        const now = performance.now();
        const due = this.step + Math.max(1, Math.round(((now - before) * speed) / 1000));
        before = now;
        if (due < this.lastStep) this.step = due;
        else this.goTo(this.lastStep);
      },
      Math.max(1000 / speed, SHORTEST_TICK_MS),
    );
    return () => clearInterval(timer);
  }
}
