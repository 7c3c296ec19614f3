import type { Preferences } from '@shared/preferences';
import { ask } from '../desktop/ask';

export class Settings {
  /** A deep proxy, so that changing one choice disturbs no reader of another. */
  readonly chosen: Readonly<Preferences>;

  constructor(preferences: Preferences) {
    this.chosen = $state(preferences);
  }

  choose(changes: Partial<Preferences>): void {
    Object.assign(this.chosen, changes);
    void ask('savePreferences', $state.snapshot(this.chosen));
  }
}
