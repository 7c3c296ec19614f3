import { addDays, localDay, type Day } from '@shared/daily/day';
import { createSubscriber } from 'svelte/reactivity';

/* eslint-disable svelte/prefer-svelte-reactivity -- The dates are read once. */

/** The date, for the daily puzzles. */
export class Dailies {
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
}
