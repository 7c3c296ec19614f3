import { isDialogOpen } from './keys';

/** The cursor shows once a key is pressed: a mouse player never needs to see it. */
let byKeys = false;

/** Focuses the place where the player goes on in the view on show, which `data-home` marks. */
export function focusHome(): boolean {
  const home = isDialogOpen() ? null : document.querySelector<HTMLElement>('[data-home]');
  const options = { focusVisible: byKeys, preventScroll: true };
  home?.focus(options);
  return home !== null;
}

/** An attachment for the views' container. When the focus is lost, as when a card takes its button along, it goes home. */
export function keepFocus(container: HTMLElement): () => void {
  const observer = new MutationObserver(() => document.activeElement === document.body && focusHome());
  const listening = new AbortController();
  observer.observe(container, { childList: true, subtree: true });
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, () => (byKeys = type === 'keydown'), { capture: true, signal: listening.signal });
  }
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
