import type { Session } from '@shared/requests/storage';
import { createContext } from 'svelte';
import { Hand } from '../board/hand.svelte';
import type { Ask } from '../desktop/ask';
import { Comparison } from './algorithms/comparison.svelte';
import { SearchChoice } from './algorithms/search-choice.svelte';
import { Assistant } from './assistant.svelte';
import { CurrentGame } from './current-game.svelte';
import { Dailies } from './dailies.svelte';
import { EditorState } from './editor.svelte';
import { Exchange } from './exchange.svelte';
import { Settings } from './settings.svelte';
import { Shell } from './shell.svelte';
import { Explorer } from './solutions/explorer.svelte';
import { Opener } from './opener.svelte';
import { Tutor } from './tutor.svelte';

/** All the state that outlives a view. Call it during a component's set-up, since some of it has effects. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Services` is read from it.
export function createServices(ask: Ask, session: Session) {
  const settings = new Settings(ask, session.preferences);
  const shell = new Shell(ask, settings);
  const current = new CurrentGame(ask, settings, shell, session.game);
  const opener = new Opener(ask, current, shell);
  return {
    ask,
    settings,
    shell,
    current,
    dailies: new Dailies(),
    opener,
    hand: new Hand(current, settings.chosen.tool),
    assistant: new Assistant(ask, current),
    tutor: new Tutor(current),
    exchange: new Exchange(ask, current, opener, shell),
    explorer: new Explorer(ask, settings),
    searchChoice: new SearchChoice(ask, current),
    comparison: new Comparison(ask),
    editor: new EditorState(settings),
  };
}

export type Services = Readonly<ReturnType<typeof createServices>>;

export const [useServices, provideServices] = createContext<Services>();
