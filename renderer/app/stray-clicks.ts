import { isSecondTap } from '../desktop/double-tap';

/**
 * The first click of a double click may replace the screen. The second would then press whatever has come to
 * lie under the pointer, so it is cancelled. Returns the way to stop.
 */
export function ignoreStrayClicks(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let first: Element | null = null;
  let pressed: Event | undefined;
  let stray = false;
  addEventListener(
    'pointerdown',
    (event) => first?.isConnected === false && isSecondTap(event, pressed) && event.stopPropagation(),
    options,
  );
  addEventListener(
    'mousedown',
    (event) => {
      if (event.detail <= 1) first = (event.target as Element).closest('button');
      pressed = event;
      stray = first?.isConnected === false;
      if (stray) event.preventDefault();
    },
    options,
  );
  addEventListener(
    'click',
    (event) => {
      if (!stray || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
    options,
  );
  return () => listening.abort();
}
