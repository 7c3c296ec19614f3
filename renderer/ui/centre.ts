/** Scrolls an element to the middle of its list. `scrollIntoView` would drag the whole page along. */
export function centre(list: HTMLElement, id: string, { onlyIfHidden = false } = {}): void {
  const item = document.getElementById(id)?.getBoundingClientRect();
  if (!item) return list.scrollTo(0, 0);
  const box = list.getBoundingClientRect();
  const shift = (start: 'left' | 'top', end: 'right' | 'bottom'): number => {
    if (onlyIfHidden && item[start] >= box[start] && item[end] <= box[end]) return 0;
    return (item[start] + item[end] - box[start] - box[end]) / 2 / list.currentCSSZoom;
  };
  list.scrollBy(shift('left', 'right'), shift('top', 'bottom'));
}
