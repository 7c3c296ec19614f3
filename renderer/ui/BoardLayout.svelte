<!-- @component A board that fills the window, with a panel beside it. Cards come last, so the controls never move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusHome } from '../desktop/focus';
  import { isMenuOpen } from '../desktop/keys';

  interface Props extends Record<'board' | 'status' | 'feedback', Snippet> {
    controls?: Snippet;
    /** A line or two under the board. */
    caption?: Snippet;
  }

  const { board, caption, status, feedback, controls }: Props = $props();

  /** Buttons have no use for the arrow keys, so those lead back to the board. */
  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    const idle = document.activeElement?.matches('body, button') && !isMenuOpen();
    if (key.startsWith('Arrow') && idle && !defaultPrevented) focusHome();
  }
</script>

<svelte:window {onkeydown} />

<div class="layout">
  <div class="table">
    {@render board()}
    {#if caption}<div class="caption">{@render caption()}</div>{/if}
  </div>
  <div class="stack">
    {@render status()}
    {#if controls}<div class="stack controls">{@render controls()}</div>{/if}
    <div class="stack grow scrolls" aria-live="polite">{@render feedback()}</div>
  </div>
</div>

<style>
  .layout {
    display: grid;
    --board: calc(100vh - 3.8rem - 2 * var(--page-gap));
    grid-template: minmax(0, 1fr) / minmax(0, var(--board)) clamp(19rem, 29vw, 30rem);
    justify-content: center;
    gap: var(--page-gap);
    height: 100%;
    padding: var(--page-gap);
  }

  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .caption {
    text-align: center;
  }

  .controls {
    gap: min(0.6rem, 1.4vh);
  }

  @media (height < 560px) {
    .controls {
      --control-height: 2.1rem;
    }

    .scrolls {
      font-size: var(--font-note);
      line-height: 1.3;
    }
  }

  /* Zoomed far in: the panel takes the height it needs, and the page scrolls past the board. */
  @media (height < 400px) {
    .layout {
      height: auto;
    }

    .table {
      position: sticky;
      top: var(--page-gap);
      height: calc(100vh - 6rem);
    }
  }

  @media (width < 600px) {
    .layout {
      grid-template: 100vmin auto / minmax(0, 1fr);
      height: auto;
    }

    .table {
      position: static;
      height: auto;
    }
  }
</style>
