import { namesOn, type Names } from '@shared/board/names';
import type { Rules } from '@shared/board/rules';
import type { Preferences } from '@shared/preferences';
import type { Ask } from '../desktop/ask';

export class Settings {
  /** A deep proxy, so that changing one choice disturbs no reader of another. */
  readonly chosen: Readonly<Preferences>;

  readonly #ask: Ask;

  constructor(ask: Ask, preferences: Preferences) {
    this.#ask = ask;
    this.chosen = $state(preferences);
  }

  namesOn(rules: Rules, coordinates = this.chosen.coordinates): Names {
    return namesOn(rules, coordinates, this.chosen.regionLetters ? 'letter' : 'colour');
  }

  choose(changes: Partial<Preferences>): void {
    Object.assign(this.chosen, changes);
    void this.#ask('savePreferences', $state.snapshot(this.chosen));
  }
}
