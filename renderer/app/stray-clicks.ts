import { isSecondTap } from '../desktop/double-tap';

/**
 * The first click of a double click may replace the screen. The second would then press whatever has come to
 * lie under the pointer, so it is cancelled.
 */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  let pressed: Event | undefined;
  let stray = false;
  function onpointerdown(event: PointerEvent): void {
    if (first?.isConnected === false && isSecondTap(event, pressed)) event.stopPropagation();
  }
  function onmousedown(event: MouseEvent): void {
    if (event.detail <= 1) first = (event.target as Element).closest('button');
    pressed = event;
    stray = first?.isConnected === false;
    if (stray) event.preventDefault();
  }
  function onclick(event: MouseEvent): void {
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('pointerdown', onpointerdown, { capture: true });
  addEventListener('mousedown', onmousedown, { capture: true });
  addEventListener('click', onclick, { capture: true });
}
