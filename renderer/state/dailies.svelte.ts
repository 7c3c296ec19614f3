import type { Position } from '@shared/board/position';
import { kindOf } from '@shared/board/rules';
import type { Source } from '@shared/play/saved-game';
import { dailyRequest, type Daily } from '@shared/daily/daily';
import { addDays, localDay, type Day } from '@shared/daily/day';
import { samePuzzle } from '@shared/id/same-puzzle';
import { createSubscriber } from 'svelte/reactivity';
import type { Request } from '../desktop/task.svelte';

/* eslint-disable svelte/prefer-svelte-reactivity -- The dates are read once, and nothing is drawn from the cache. */

/** The date, and its puzzles. */
export class Dailies {
  readonly #cache = new Map<string, Position>();
  /** Runs only while something on show depends on the date. A timer can miss midnight asleep, so focus looks too. */
  readonly #watchDate = createSubscriber((update) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      const midnight = new Date(`${addDays(localDay(new Date()), 1)}T00:00:01`);
      clearTimeout(timer);
      timer = setTimeout(look, midnight.getTime() - Date.now());
    };
    const look = (): void => {
      update();
      wait();
    };
    wait();
    addEventListener('focus', look);
    return () => {
      clearTimeout(timer);
      removeEventListener('focus', look);
    };
  });

  get today(): Day {
    this.#watchDate();
    return localDay(new Date());
  }

  async puzzle(request: Request, daily: Daily): Promise<Position> {
    const wanted = dailyRequest(daily);
    const key = JSON.stringify(wanted);
    const position = this.#cache.get(key) ?? (await request('generate', wanted)).position;
    this.#cache.set(key, position);
    return position;
  }

  /** Today's puzzles count for the day, however they are opened. */
  async sourceOf(request: Request, puzzle: Position): Promise<Source | undefined> {
    for (const warmUp of [true, false]) {
      const daily = { day: this.today, warmUp };
      const { kind, size } = dailyRequest(daily);
      const alike = kind === kindOf(puzzle) && size === puzzle.size;
      if (alike && samePuzzle(await this.puzzle(request, daily), puzzle)) return { kind: 'daily', ...daily };
    }
    return undefined;
  }
}
