import { createContext } from 'svelte';
import type { Hand } from '../board/hand.svelte';
import type { Ask } from '../desktop/ask';
import type { Comparison } from './algorithms/comparison.svelte';
import type { SearchChoice } from './algorithms/search-choice.svelte';
import type { Assistant } from './assistant.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Dailies } from './dailies.svelte';
import type { EditorState } from './editor.svelte';
import type { Exchange } from './exchange.svelte';
import type { Settings } from './settings.svelte';
import type { Shell } from './shell.svelte';
import type { Explorer } from './solutions/explorer.svelte';
import type { Opener } from './opener.svelte';
import type { Tutor } from './tutor.svelte';

/** All the state that outlives a view. `app/create-services.ts` builds it. */
export interface Services {
  readonly ask: Ask;
  readonly settings: Settings;
  readonly shell: Shell;
  readonly current: CurrentGame;
  /** The player's tool and cursor on the game's board. */
  readonly hand: Hand;
  readonly dailies: Dailies;
  readonly opener: Opener;
  readonly assistant: Assistant;
  readonly tutor: Tutor;
  readonly exchange: Exchange;
  readonly editor: EditorState;
  readonly explorer: Explorer;
  readonly searchChoice: SearchChoice;
  readonly comparison: Comparison;
}

export const [useServices, provideServices] = createContext<Services>();
