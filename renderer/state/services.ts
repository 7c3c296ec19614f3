import type { Session } from '@shared/requests/storage';
import { createContext } from 'svelte';
import { Draft } from './draft.svelte';
import { Exchange } from './exchange.svelte';
import { Assistant } from './assistant.svelte';
import { CurrentGame } from './current-game.svelte';
import { Starter } from './starter.svelte';
import { Settings } from './settings.svelte';
import { Shell } from './shell.svelte';

/** The state that outlives a view. */
export interface Services {
  readonly settings: Settings;
  readonly shell: Shell;
  readonly current: CurrentGame;
  readonly starter: Starter;
  readonly assistant: Assistant;
  readonly exchange: Exchange;
  readonly draft: Draft;
}

export const [useServices, provideServices] = createContext<Services>();

/** Call it during a component's set-up, since the services have effects. */
export function createServices(session: Session): Services {
  const settings = new Settings(session.preferences);
  const shell = new Shell(settings);
  const current = new CurrentGame(session.game, shell);
  return {
    settings,
    shell,
    current,
    starter: new Starter(current, shell),
    assistant: new Assistant(current),
    exchange: new Exchange(current, shell),
    draft: new Draft(settings),
  };
}
