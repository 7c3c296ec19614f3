import type { Session } from '@shared/requests/storage';
import { createContext } from 'svelte';
import { Draft } from './editor/draft.svelte';
import { Exchange } from './exchange/exchange.svelte';
import { Advice } from './play/advice.svelte';
import { CurrentGame } from './play/current-game.svelte';
import { Starter } from './play/starter.svelte';
import { Settings } from './settings/settings.svelte';
import { Shell } from './shell/shell.svelte';

/** The state that outlives a view. */
export interface Services {
  readonly settings: Settings;
  readonly shell: Shell;
  readonly current: CurrentGame;
  readonly starter: Starter;
  readonly advice: Advice;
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
    advice: new Advice(current),
    exchange: new Exchange(current, shell),
    draft: new Draft(settings),
  };
}
