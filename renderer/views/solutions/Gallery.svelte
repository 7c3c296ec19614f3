<script lang="ts">
  import { range } from '@shared/range';
  import { untrack } from 'svelte';
  import { useServices } from '../../state/services';
  import type { Collection } from './collection';
  import PagesStatus from './PagesStatus.svelte';
  import ScrollBar from './ScrollBar.svelte';
  import Tile from './Tile.svelte';
  import { symmetryOf, solutionText, solutionTitle, tagOf } from './words';

  const { collection }: { collection: Collection } = $props();
  const { explorer, settings } = useServices();
  const id = $props.id();

  /** A crown needs a square this many pixels wide. */
  const CROWN_PIXELS = 10;

  const { pages, list, scroller, selection } = $derived(explorer);
  const cursor = $derived(selection.index);
  const { length } = $derived(pages);
  const [from, to] = $derived(scroller.inView);
  const measured = $derived(scroller.width > 0 && scroller.height > 0);

  const crownsUpTo = $derived((scroller.width / scroller.columns - scroller.rem) / CROWN_PIXELS);

  function measure(width: number): void {
    scroller.width = width;
    scroller.rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  $effect(() => {
    if (!measured || !explorer.isOpen) return;
    const page = to - from;
    const spans = [
      [from, to],
      [cursor, cursor + 1],
      [to, to + page],
      [from - page, from],
    ] as const;
    const wanting = pages;
    untrack(() => wanting.want(spans));
  });

  function onkeydown(event: KeyboardEvent): void {
    const { columns, tilesInPage } = scroller;
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -tilesInPage,
      PageDown: tilesInPage,
    };
    const step = steps[event.key];
    if (step) selection.select(cursor + step);
    else if (event.key === 'Home') explorer.goTo(1);
    else if (event.key === 'End') explorer.goToLast();
    else return;
    event.preventDefault();
  }

  /** Says whether it moved. At either end the page may scroll instead. */
  function scrollBy(pixels: number): boolean {
    const before = scroller.top;
    scroller.top += pixels / scroller.rowHeight;
    return scroller.top !== before;
  }
</script>

<div class="gallery" onwheel={(event) => !event.ctrlKey && scrollBy(event.deltaY) && event.preventDefault()}>
  <div
    role="listbox"
    tabindex="0"
    aria-label="Solutions"
    aria-activedescendant={cursor >= from && cursor < to ? `${id}-${cursor}` : undefined}
    aria-busy={pages.lacks([from, to])}
    data-home
    bind:clientWidth={null, measure}
    bind:clientHeight={scroller.height}
    {onkeydown}
    onpointermove={({ pointerType, movementY }) => pointerType === 'touch' && scrollBy(-movementY)}
  >
    <div
      class="grid"
      style:--columns={scroller.columns}
      style:grid-auto-rows="{scroller.rowHeight}px"
      style:translate="0 {-Math.round((scroller.top % 1) * scroller.rowHeight)}px"
    >
      <!-- The tiles stay and their solutions change, so that scrolling makes no elements. -->
      {#each range(to - from) as slot (slot)}
        {const index = $derived(from + slot)}
        {const solution = $derived(pages.at(index))}
        {const found = $derived(solution !== undefined && collection.has(solution, list.distinct))}
        {const turn = $derived(symmetryOf(list.position, solution))}
        {const selected = $derived(index === cursor && !selection.picked)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has them) -->
        <div
          id="{id}-{index}"
          class={['option', selected ? 'selected' : 'soft']}
          role="option"
          aria-label={solutionTitle(list, index) +
            (turn ? `, ${turn}-turn symmetry` : '') +
            (found ? ', in your collection' : '') +
            (solution ? `: ${solutionText(solution, settings.chosen.coordinates)}` : '')}
          aria-posinset={index + 1}
          aria-setsize={length ?? -1}
          aria-selected={selected}
          onclick={() => selection.select(index)}
        >
          <Tile position={list.position} {solution} {turn} {found} {crownsUpTo} tag={tagOf(list, index)} />
        </div>
      {/each}
    </div>
  </div>
  <ScrollBar {scroller} />
  {#if pages.lacks([from, to]) || pages.lacks([cursor, cursor + 1]) || pages.task.error}
    <div class="floating">
      <PagesStatus {pages} onfirst={from > 0 ? () => selection.select(0) : undefined} />
    </div>
  {/if}
</div>

<style>
  .gallery {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 1rem;
    min-height: 0;
  }

  [role='listbox'] {
    border-radius: var(--radius);
    contain: strict;
    touch-action: none;
  }

  .floating {
    position: absolute;
    inset: auto 1rem 1rem 0;
    width: fit-content;
    margin: auto;
    filter: drop-shadow(0 0.4rem 0.7rem #0004);
  }

  .grid {
    gap: 0;
  }

  [role='option'] {
    margin: 0.1rem;
    padding: 0.35rem 0.35rem 0;
    contain: strict;
    cursor: pointer;
  }
</style>
