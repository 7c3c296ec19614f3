import { isDialogOpen, isTyping, keyOf } from '../../desktop/keys';
import type { Playback } from '../../state/algorithms/playback.svelte';

const ACTIONS: Partial<Record<string, (playback: Playback, shift: boolean) => void>> = {
  ARROWLEFT: (playback) => playback.stepBy(-1),
  ARROWRIGHT: (playback) => playback.stepBy(1),
  HOME: (playback) => playback.goTo(0),
  END: (playback) => playback.goTo(playback.lastStep),
  ' ': (playback) => playback.toggle(),
  P: (playback) => playback.toggle(),
  N: (playback, shift) => (shift ? playback.previousSolution() : playback.nextSolution()),
  '+': (playback) => playback.changeSpeed(1),
  '=': (playback) => playback.changeSpeed(1),
  '-': (playback) => playback.changeSpeed(-1),
};

/** Whether the focused control has its own use for the key. */
function isTaken({ key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || isTyping() || isDialogOpen()) return true;
  const owner = key === ' ' ? 'button' : key.length > 1 && 'input';
  return owner !== false && (document.activeElement?.matches(owner) ?? false);
}

/** The keys that work anywhere in the view. */
export function pressKey(event: KeyboardEvent, playback: Playback): void {
  const action = ACTIONS[keyOf(event)];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
  event.preventDefault();
  action(playback, event.shiftKey);
}
