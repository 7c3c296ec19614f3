const DOUBLE_TAP_MS = 400;

/** A mouse's `mousedown` counts its clicks. A finger's comes only once it has lifted, so its taps must be timed. */
export function isSecondTap({ pointerType, timeStamp }: PointerEvent, first: Event | undefined): boolean {
  return pointerType === 'touch' && first !== undefined && timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
