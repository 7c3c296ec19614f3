<!-- @component The largest board that fits its parent. Its children draw on it in SVG, a unit to a square. -->
<script lang="ts">
  import { columnName, rowName, type Coordinates } from '@shared/board/square';
  import { range } from '@shared/range';
  import type { Snippet } from 'svelte';
  import { groundShapes, type Ground } from './drawing';
  import RegionLetters from './RegionLetters.svelte';
  import Shapes from './Shapes.svelte';

  interface Props {
    /** Its queens are not drawn. */
    position: Ground;
    /** Writes each region's letter in its squares. */
    lettered?: boolean;
    /** Labels the rows and columns. */
    coordinates?: Coordinates;
    /** Names the picture, for a board that has no `overlay` to speak for it. */
    label?: string;
    /** SVG that tints the squares, and lies under their borders. */
    shade?: Snippet;
    children?: Snippet;
    /** SVG that follows the pointer. It has a layer of its own, so that moving it repaints nothing else. */
    live?: Snippet;
    /** HTML over the squares, such as a `BoardGrid`. */
    overlay?: Snippet;
  }

  const { position, lettered, coordinates, label, shade, children, live, overlay }: Props = $props();
  const { size, blocked, regions } = $derived(position);
  const ground = $derived(groundShapes({ size, blocked, regions }));
  const viewBox = $derived(`0 0 ${size} ${size}`);
</script>

<div class="room">
  <div class={['board', { labelled: coordinates }]} style:--size={size}>
    {#if coordinates}
      <div class="labels rows" aria-hidden="true">
        {#each range(size) as row (row)}<span>{rowName(row, size, coordinates)}</span>{/each}
      </div>
      <div class="labels columns" aria-hidden="true">
        {#each range(size) as col (col)}<span>{columnName(col, coordinates)}</span>{/each}
      </div>
    {/if}
    <div class={['squares', { coloured: regions }]}>
      <svg {viewBox} role={label && 'img'} aria-label={label} aria-hidden={label === undefined}>
        <Shapes shapes={ground.filter(({ fill }) => fill)} />
        {@render shade?.()}
        <Shapes shapes={ground.filter(({ fill }) => !fill)} />
        {#if lettered && regions}<RegionLetters {regions} {size} />{/if}
        {@render children?.()}
      </svg>
      {#if live}<svg class="live" {viewBox} aria-hidden="true">{@render live()}</svg>{/if}
      {@render overlay?.()}
    </div>
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
  }

  .board {
    --gutter: 0px;
    /* A whole number of pixels to a square keeps every edge sharp. */
    --cell: round(down, (100cqmin - var(--gutter)) / var(--size), 1px);
    --side: calc(var(--cell) * var(--size));
    display: grid;
    grid-template:
      'rows squares' var(--side)
      '. columns' var(--gutter) / var(--gutter) var(--side);
  }

  .labelled {
    --gutter: round(1.7rem, 1px);
  }

  .labels {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
    color: var(--text-soft);
    font-size: min(var(--font-note), 0.62 * var(--cell));
    line-height: 1;
  }

  .rows {
    grid-area: rows;
  }

  .columns {
    grid-area: columns;
    grid-auto-flow: column;
  }

  .squares {
    position: relative;
    grid-area: squares;
    --corner: min(0.45rem, 0.1 * var(--cell));
    border-radius: var(--corner);
    box-shadow: 0 0 0 clamp(1px, 0.004 * var(--side), 3px) var(--border);
  }

  svg {
    position: absolute;
    inset: 0;
    border-radius: var(--corner);
    contain: strict;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .live {
    will-change: transform;
  }
</style>
