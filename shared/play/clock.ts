/** A gap this long between readings means that the machine slept, and sleep is not play. */
const LONGEST_GAP_MS = 10_000;

/** Time spent on a game. `now` must be monotonic, so that setting the system's time changes nothing. */
export class Clock {
  readonly #now: () => number;
  #elapsed = 0;
  #lastReading: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whole milliseconds. Read it every second or so while it runs. */
  read(): number {
    if (this.#lastReading !== undefined) {
      const now = this.#now();
      if (now - this.#lastReading < LONGEST_GAP_MS) this.#elapsed += now - this.#lastReading;
      this.#lastReading = now;
    }
    return Math.floor(this.#elapsed);
  }

  set(elapsedMs: number): void {
    this.read();
    this.#elapsed = elapsedMs;
  }

  run(running: boolean): void {
    this.read();
    this.#lastReading = running ? this.#now() : undefined;
  }
}

/** "2:41", or "1:02:41" from an hour up. */
export function clockText(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
