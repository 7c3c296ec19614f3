<!-- @component A board that fills the window, with a panel beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusHome } from '../desktop/focus';

  const { board, status, feedback, controls }: Record<'board' | 'status' | 'feedback' | 'controls', Snippet> =
    $props();

  /** Buttons have no use for the arrow keys, so those lead back to the board. */
  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    const idle = document.activeElement?.matches('body, button') && !document.querySelector(':popover-open');
    if (key.startsWith('Arrow') && idle && !defaultPrevented) focusHome();
  }
</script>

<svelte:window {onkeydown} />

<div class="layout">
  <div class="table">{@render board()}</div>
  <div class="stack">
    {@render status()}
    <div class="stack feedback" aria-live="polite">{@render feedback()}</div>
    <div class="stack controls">{@render controls()}</div>
  </div>
</div>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(21.5rem, 28vw, 26rem);
    gap: var(--page-gap);
    height: 100%;
    padding: var(--page-gap);
  }

  .feedback {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  .controls {
    gap: 0.6rem;
  }

  /* Zoomed far in: the panel takes the height it needs, and the page scrolls past the board. */
  @media (height < 500px) {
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
