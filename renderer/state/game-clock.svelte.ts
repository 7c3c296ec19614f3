import { Clock } from '@shared/play/clock';

/** The clock of the game in play. It costs nothing while it stands still. */
export class GameClock {
  seconds = $state(0);

  readonly #clock = new Clock(() => performance.now());

  /** `onTick` is called each second while it runs, and once more as it stops. */
  constructor(wanted: () => boolean, onTick: (stopping: boolean) => void) {
    const running = $derived(wanted());
    $effect(() => {
      if (!running) return;
      const untilNextSecond = (): number => 1000 - (this.read() % 1000);
      const tick = (): void => {
        this.seconds = Math.floor(this.read() / 1000);
        onTick(false);
        timer = setTimeout(tick, untilNextSecond());
      };
      this.#clock.run(true);
      let timer = setTimeout(tick, untilNextSecond());
      return () => {
        clearTimeout(timer);
        this.#clock.run(false);
        // A teardown still sees the state from before the change that caused it.
        queueMicrotask(() => onTick(true));
      };
    });
  }

  read(): number {
    return this.#clock.read();
  }

  reset(elapsedMs: number): void {
    this.#clock.set(elapsedMs);
    this.seconds = Math.floor(elapsedMs / 1000);
  }
}
