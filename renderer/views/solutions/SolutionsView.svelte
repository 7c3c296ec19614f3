<script lang="ts" module>
  import type { Place } from '../../state/solutions/explorer.svelte';

  let lastPlace: Place | undefined;
</script>

<script lang="ts">
  import { emptyPosition, type Position } from '@shared/board/position';
  import { onDestroy, onMount, tick } from 'svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import { Collection } from './collection';
  import CollectionCard from './CollectionCard.svelte';
  import EmptyGallery from './EmptyGallery.svelte';
  import { Explorer } from '../../state/solutions/explorer.svelte';
  import FamilyCard from './FamilyCard.svelte';
  import Gallery from './Gallery.svelte';
  import HeatCard from './HeatCard.svelte';
  import SolutionCard from './SolutionCard.svelte';
  import Toolbar from './Toolbar.svelte';
  import TotalCard from './TotalCard.svelte';

  const { ask, settings, shell } = useServices();
  const start = { position: emptyPosition(settings.chosen.solutionsSize), distinct: false, index: 0 };
  const explorer = new Explorer(lastPlace ?? start, shell);
  onDestroy(() => (lastPlace = explorer.close()));

  // Workers that are starting up would hold back the view's first frame, so they wait until it is drawn.
  onMount(() => {
    let timer: number | undefined;
    const frame = requestAnimationFrame(
      () => (timer = window.setTimeout(() => explorer.started || explorer.start())),
    );
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });

  const size = $derived(explorer.position.size);
  const found = new Query(ask, 'collection').follow(() => size);
  const collection = $derived(new Collection(found.value ?? []));

  let middle: HTMLElement | undefined = $state();

  /** When the focused button goes away, the keyboard carries on from the gallery. */
  async function keepFocus({ target }: MouseEvent): Promise<void> {
    await tick();
    if ((target as Node).isConnected || document.activeElement !== document.body) return;
    middle?.querySelector<HTMLElement>('[role="listbox"]')?.focus();
  }

  function look(position: Position): void {
    explorer.look(position);
    settings.choose({ solutionsSize: position.size });
  }
</script>

<div class="solutions" role="presentation" onclick={keepFocus}>
  <div class="stack side filters">
    <TotalCard {explorer} onlook={look} />
    <HeatCard {explorer} onlook={look} />
    {#if explorer.whole?.total !== 0}<CollectionCard {collection} {size} whole={explorer.whole} />{/if}
  </div>
  <div class="stack middle" bind:this={middle}>
    <Toolbar {explorer} />
    {#if explorer.pages.length === 0}
      <EmptyGallery {explorer} onlook={look} />
    {:else}
      <Gallery {explorer} {collection} />
    {/if}
  </div>
  {#if explorer.pages.length !== 0}
    <div class="stack side detail">
      <SolutionCard {explorer} {collection} />
      <FamilyCard {explorer} />
    </div>
  {/if}
</div>

<style>
  .solutions {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(15rem, 21.5vw, 22rem) minmax(0, 1fr) clamp(17.5rem, 24vw, 28rem);
    gap: calc(0.75 * var(--page-gap));
    height: 100%;
    padding: var(--page-gap);
  }

  .side {
    container-type: inline-size;
    position: relative;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .middle:last-child {
    grid-column-end: span 2;
  }

  /* Zoomed far in: the selected solution goes under the gallery, and the page scrolls. */
  @media (width < 760px) {
    .solutions {
      grid-template: auto 1fr / 15rem minmax(0, 1fr);
      height: auto;
    }

    .filters {
      grid-row: span 2;
    }

    .middle {
      height: max(20rem, 100vh - 6rem);
    }

    .middle:last-child {
      grid-column-end: auto;
    }

    .detail {
      max-width: 24rem;
    }
  }

  @media (width < 520px) {
    .solutions {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
