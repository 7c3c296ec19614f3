<!-- @component The unseen ARIA grid over a board, which takes its keys and its pointer. -->
<script lang="ts">
  import { onBoard, sameSquare, squareAt, squareIndex, type Square } from '@shared/board/square';
  import { range } from '@shared/range';
  import { isSecondTap } from '../desktop/double-tap';
  import { keyOf } from '../desktop/keys';
  import { squareUnder, type Drag, type Point } from './drag';
  import { squareAfterKey } from './grid-keys';

  interface Props {
    size: number;
    label: string;
    /** Each cell's name, in reading order. */
    names: readonly string[];
    /** Enter, Space, or a click that `onpress` does not take. */
    onactivate: (square: Square) => void;
    /** What other keys do to the cursor's square, by their capital letters. */
    keys?: Partial<Record<string, (square: Square) => void>>;
    /** The keyboard's square, by `squareIndex`. Bind it to keep it while the grid is gone. */
    visited?: number;
    /** Whether the player goes on here when the focus has nowhere else to be. */
    home?: boolean;
    /** Whether a double click counts once, as when its first click has won the game. */
    ignoresSecondClick?: boolean;
    /** Takes over the pointer. `secondary` is a right-click. */
    onpress?: (square: Square, secondary: boolean, at: Point) => Drag | undefined;
    /** The square under the pointer or the keyboard's cursor. */
    onpoint?: (square: Square | undefined) => void;
  }

  let {
    size,
    label,
    names,
    onactivate,
    keys,
    onpress,
    onpoint,
    home = false,
    ignoresSecondClick,
    visited = $bindable(0),
  }: Props = $props();

  let grid: HTMLElement;

  const cursor = $derived(visited < size * size ? visited : 0);
  let drag: { readonly pointer: number; readonly gesture: Drag } | undefined;
  let pointed: Square | undefined;
  let lifted: Event | undefined;

  function focus(square: Square): void {
    visited = squareIndex(square, size);
    cellAt(square).focus();
  }

  function cellAt({ row, col }: Square): HTMLElement {
    return grid.children[row].children[col] as HTMLElement;
  }

  // These two write to the cells themselves, because a thousand bindings would each wake at every key.
  $effect(() => {
    const cell = cellAt(squareAt(cursor, size));
    cell.tabIndex = 0;
    cell.toggleAttribute('data-home', home);
    return () => {
      cell.tabIndex = -1;
      cell.removeAttribute('data-home');
    };
  });

  let written: readonly string[] = [];
  $effect(() => {
    const before = written.length === names.length ? written : [];
    for (const [index, name] of names.entries()) {
      if (name !== before[index]) cellAt(squareAt(index, size)).ariaLabel = name;
    }
    written = names;
  });

  function cancelDrag(): void {
    drag?.gesture.cancel();
    drag = undefined;
  }

  function point(square: Square | undefined): void {
    if (square && pointed ? sameSquare(square, pointed) : square === pointed) return;
    pointed = square;
    onpoint?.(square);
  }

  function locate({ clientX, clientY }: MouseEvent): [Square | undefined, Point] {
    const { left, top, width } = grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * size, ((clientY - top) / width) * size];
    const square = squareUnder({ x, y });
    return [onBoard(square, size) ? square : undefined, { x, y }];
  }

  function squareOf({ target }: Event): Square {
    return squareAt(Number((target as HTMLElement).dataset.square ?? cursor), size);
  }

  function onpointerdown(event: PointerEvent): void {
    const [square, at] = locate(event);
    if (!square || drag || (event.button !== 0 && event.button !== 2)) return;
    if (ignoresSecondClick && isSecondTap(event, lifted)) return;
    const gesture = onpress?.(square, event.button === 2 || event.ctrlKey, at);
    if (!gesture) return;
    drag = { pointer: event.pointerId, gesture };
    grid.setPointerCapture(event.pointerId);
    visited = squareIndex(square, size);
  }

  function onpointermove(event: PointerEvent): void {
    const [square, at] = locate(event);
    point(square);
    if (drag?.pointer === event.pointerId) drag.gesture.move(square, at);
  }

  function onpointerup(event: PointerEvent): void {
    lifted = event;
    if (drag?.pointer !== event.pointerId) return;
    const { gesture } = drag;
    drag = undefined;
    gesture.drop(locate(event)[0]);
  }

  function onclick(event: MouseEvent): void {
    // A screen reader's click comes without a press.
    if (!onpress || event.detail === 0) onactivate(squareOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const square = squareAt(cursor, size);
    const next = squareAfterKey(event, square, size);
    const action = event.key === 'Enter' || event.key === ' ' ? onactivate : keys?.[keyOf(event)];
    if (next) {
      focus(next);
      point(next);
    } else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === 'Escape' && drag) cancelDrag();
    else if (!action) return;
    else if (!event.repeat) action(square);
    event.preventDefault();
  }

  function onfocusin(event: FocusEvent): void {
    visited = squareIndex(squareOf(event), size);
    if ((event.target as HTMLElement).matches(':focus-visible')) point(squareOf(event));
  }
</script>

<!-- svelte-ignore a11y_interactive_supports_focus (its cells take the focus) -->
<div
  bind:this={grid}
  role="grid"
  aria-label={label}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onclick}
  {onkeydown}
  {onfocusin}
  onmousedown={({ defaultPrevented, detail }) =>
    (defaultPrevented || (ignoresSecondClick && detail > 1)) && cancelDrag()}
  onlostpointercapture={({ pointerId }) => drag?.pointer === pointerId && cancelDrag()}
  onpointerleave={() => point(undefined)}
  onfocusout={() => grid.matches(':hover') || point(undefined)}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#each range(size) as row (row)}
    <div role="row">
      {#each range(size) as col (col)}
        <div role="gridcell" data-square={row * size + col} tabindex="-1"></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    contain: strict;
    cursor: pointer;
    touch-action: none;
  }

  [role='row'] {
    display: flex;
    flex: 1;
  }

  [role='gridcell'] {
    flex: 1;
  }

  [role='gridcell']:focus-visible {
    --thickness: clamp(2px, 0.05 * var(--cell), 0.25rem);
    border-radius: 12%;
    /* Dashed, so that it is never taken for part of a hint. */
    outline: var(--thickness) dashed var(--accent);
    outline-offset: calc(-1 * var(--thickness));
    box-shadow: inset 0 0 0 var(--thickness) var(--casing);
  }
</style>
