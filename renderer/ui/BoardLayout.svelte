<!-- @component A board that fills the window, with a panel beside it. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  const { board, status, feedback, controls }: Record<'board' | 'status' | 'feedback' | 'controls', Snippet> =
    $props();

  /** Whenever the focus is lost, as when a card goes and takes its button along, the board takes it. */
  function keepFocus(layout: HTMLElement): () => void {
    const catchFocus = (): void => {
      if (document.activeElement !== document.body) return;
      // The cursor shows once a key is pressed: a mouse player never needs to see it.
      const options = { focusVisible: false, preventScroll: true };
      layout.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"], .table button')?.focus(options);
    };
    const observer = new MutationObserver(catchFocus);
    observer.observe(layout, { childList: true, subtree: true });
    void tick().then(catchFocus);
    return () => observer.disconnect();
  }
</script>

<div class="layout" {@attach keepFocus}>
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
