import type { Position } from '@shared/board/position';
import { kindOf } from '@shared/board/rules';
import { dailyRequest, type Daily } from '@shared/daily/daily';
import type { Day } from '@shared/daily/day';
import { FAMILIES } from '@shared/design/design';
import { ANY_DESIGN, offersFor, type DesignOffer } from '@shared/design/offers';
import { shuffled } from '@shared/generate/random';
import { madeOrThrow } from '@shared/generate/refusal';
import type { PuzzleSpec } from '@shared/generate/spec';
import { samePuzzle } from '@shared/id/same-puzzle';
import type { Topic } from '@shared/journey/guide';
import { randomInt, randomUUID } from 'node:crypto';
import type { Workers } from '../workers/workers';

/** Makes a board ahead of need, and keeps the one that was asked for last. */
class Upcoming<Wanted> {
  readonly #make: (wanted: Wanted, signal: AbortSignal) => Promise<Position>;
  #next: { key: string; board: Promise<Position>; making: AbortController } | undefined;

  constructor(make: (wanted: Wanted, signal: AbortSignal) => Promise<Position>) {
    this.#make = make;
  }

  /** A failure is reported only to whoever waits for the board, and the next call tries again. */
  prepare(wanted: Wanted): Promise<Position> {
    const key = JSON.stringify(wanted);
    if (this.#next?.key === key) return this.#next.board;
    this.#next?.making.abort();
    const making = new AbortController();
    const board = this.#make(wanted, making.signal);
    this.#next = { key, board, making };
    board.catch(() => this.#next?.board === board && (this.#next = undefined));
    return board;
  }

  async take(wanted: Wanted, next = wanted): Promise<Position> {
    const board = this.prepare(wanted);
    this.#next = undefined;
    await board;
    void this.prepare(next);
    return board;
  }
}

/** Where new boards come from. The next of a sort is made while the player reads or plays. */
export class Supply {
  readonly puzzles: Upcoming<PuzzleSpec>;
  readonly practice: Upcoming<Topic>;
  readonly #dailies: Upcoming<Daily>[];
  /** The designs chosen since the launch. */
  readonly #chosen: string[] = [];

  constructor(workers: Workers, album: () => Promise<readonly string[]>) {
    const generate = async (request: PuzzleSpec & { seed: string }, signal: AbortSignal): Promise<Position> =>
      madeOrThrow(await workers.run('generate', request, { signal })).position;
    this.puzzles = new Upcoming(async (spec, signal) => {
      const design = spec.design === ANY_DESIGN ? this.#freshDesign(spec, await album()) : spec.design;
      return generate({ ...spec, design, seed: randomUUID() }, signal);
    });
    this.practice = new Upcoming((topic, signal) =>
      workers.run('practiceBoard', { ...topic, seed: randomUUID() }, { signal }).then(madeOrThrow),
    );
    // Several callers may wait for dailies at once, so none of these is cancelled.
    const daily = (wanted: Daily): Promise<Position> =>
      generate(dailyRequest(wanted), new AbortController().signal);
    this.#dailies = [new Upcoming(daily), new Upcoming(daily)];
  }

  /** A design that was asked for by name is followed by any other. */
  puzzle(spec: PuzzleSpec): Promise<Position> {
    if (spec.design) this.#chosen.push(spec.design);
    return this.puzzles.take(spec, spec.design ? { ...spec, design: ANY_DESIGN } : spec);
  }

  daily({ day, warmUp }: Daily): Promise<Position> {
    return this.#dailies[warmUp ? 0 : 1].prepare({ day, warmUp });
  }

  /** Which of a day's puzzles this is, if it is one. */
  async dailyOf(puzzle: Position, day: Day): Promise<Daily | undefined> {
    for (const warmUp of [true, false]) {
      const { kind, size } = dailyRequest({ day, warmUp });
      const alike = kind === kindOf(puzzle) && size === puzzle.size;
      if (alike && samePuzzle(await this.daily({ day, warmUp }), puzzle)) return { day, warmUp };
    }
    return undefined;
  }

  /** One of those that the player has seen least, so that the album fills. Pictures come before families. */
  #freshDesign(spec: PuzzleSpec, won: readonly string[]): string {
    const seen = [...won, ...this.#chosen];
    const wear = ({ design }: DesignOffer): number =>
      2 * seen.filter((name) => name === design.name).length + Number(FAMILIES.includes(design));
    const offers = shuffled(offersFor(spec), randomInt).sort((a, b) => wear(a) - wear(b));
    const name = offers.at(0)?.design.name ?? ANY_DESIGN;
    this.#chosen.push(name);
    return name;
  }
}
