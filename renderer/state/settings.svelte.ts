import { namesOn, type Names } from '@shared/board/names';
import type { Rules } from '@shared/board/rules';
import type { Preferences } from '@shared/stored/preferences';
import { nearestSpec, type PuzzleSpec } from '@shared/generate/spec';
import type { Ask } from '../desktop/ask';

export class Settings {
  /** A deep proxy, so that changing one choice disturbs no reader of another. */
  readonly chosen: Readonly<Preferences>;

  readonly #ask: Ask;

  constructor(ask: Ask, preferences: Preferences) {
    this.#ask = ask;
    this.chosen = $state(preferences);
  }

  /** The sort of new puzzle that the player chose last. */
  get spec(): PuzzleSpec {
    const { puzzleKind: kind, puzzleSize: size, puzzleLevel: level } = this.chosen;
    return nearestSpec({ kind, size, level });
  }

  set spec({ kind, size, level }: PuzzleSpec) {
    this.choose({ puzzleKind: kind, puzzleSize: size, puzzleLevel: level });
  }

  namesOn(rules: Rules): Names {
    return namesOn(rules, this.chosen.coordinates, this.chosen.regionLetters ? 'letter' : 'colour');
  }

  choose(changes: Partial<Preferences>): void {
    Object.assign(this.chosen, changes);
    void this.#ask('savePreferences', $state.snapshot(this.chosen));
  }
}
