import type { Session } from '@shared/requests/storage';
import { Hand } from '../board/hand.svelte';
import type { Ask } from '../desktop/ask';
import { Comparison } from '../state/algorithms/comparison.svelte';
import { SearchChoice } from '../state/algorithms/search-choice.svelte';
import { Assistant } from '../state/assistant.svelte';
import { CurrentGame } from '../state/current-game.svelte';
import { Dailies } from '../state/dailies.svelte';
import { EditorState } from '../state/editor.svelte';
import { Exchange } from '../state/exchange.svelte';
import type { Services } from '../state/services';
import { Settings } from '../state/settings.svelte';
import { Shell } from '../state/shell.svelte';
import { Explorer } from '../state/solutions/explorer.svelte';
import { Opener } from '../state/opener.svelte';
import { Tutor } from '../state/tutor.svelte';

/** Call it during a component's set-up, since the services have effects. */
export function createServices(ask: Ask, session: Session): Services {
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
