/** Scrolls an element to the middle of its list. `scrollIntoView` would drag the whole page along. */
export function centre(list: HTMLElement, id: string): void {
  const item = document.getElementById(id)?.getBoundingClientRect();
  const box = list.getBoundingClientRect();
  list.scrollTop = item ? list.scrollTop + (item.top + item.bottom - box.top - box.bottom) / 2 : 0;
}
