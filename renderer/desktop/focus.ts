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

const SWITCHED_OFF = ':disabled, [inert] *';

/** When the focused element goes or is switched off, as a card's button does, sends the focus home. */
export function keepFocus(): void {
  let last: Element | undefined;
  const observer = new MutationObserver(() => {
    // The body also has the focus on its way from one element to the next, and it must be left to arrive.
    const gone =
      document.activeElement === document.body && !last?.checkVisibility({ visibilityProperty: true });
    if (gone || last?.matches(SWITCHED_OFF)) focusHome();
  });
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled', 'inert'] });
  addEventListener('focusin', ({ target }) => (last = target as Element), { capture: true });
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => (byKeys = type === 'keydown'), { capture: true });
}
