<script lang="ts">
  import { onMount } from 'svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import { Collection, MOST_COLLECTIBLE_SIZE } from './collection';
  import CollectionCard from './CollectionCard.svelte';
  import EmptyGallery from './EmptyGallery.svelte';
  import FamilyCard from './FamilyCard.svelte';
  import Gallery from './Gallery.svelte';
  import HeatCard from './HeatCard.svelte';
  import SolutionCard from './SolutionCard.svelte';
  import Toolbar from './Toolbar.svelte';
  import TotalCard from './TotalCard.svelte';

  const { ask, explorer } = useServices();

  // Workers that are starting up would hold back the view's first frame, so they wait until it is drawn.
  onMount(() => {
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(() => explorer.open())));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      explorer.close();
    };
  });

  const { size, regions } = $derived(explorer.position);
  const found = new Query(ask, 'collection').follow(() => size);
  const collection = $derived(new Collection((!regions && found.value) || []));
  const collectible = $derived(
    !regions && size <= MOST_COLLECTIBLE_SIZE && explorer.census.whole?.total !== 0,
  );
</script>

<div class="solutions">
  <div class="stack scrolls side filters">
    <TotalCard />
    <HeatCard />
    {#if collectible}<CollectionCard {collection} {size} whole={explorer.census.whole} />{/if}
  </div>
  <div class="stack middle">
    <Toolbar />
    {#if explorer.pages.length === 0}
      <EmptyGallery />
    {:else}
      <Gallery {collection} />
    {/if}
  </div>
  {#if explorer.pages.length !== 0}
    <div class="stack scrolls side detail">
      <SolutionCard {collection} />
      {#if !regions}<FamilyCard />{/if}
    </div>
  {/if}
</div>

<style>
  .solutions {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(15rem, 21.5vw, 22rem) minmax(0, 1fr) clamp(17.5rem, 24vw, 28rem);
    gap: var(--gap);
    height: 100%;
    padding: var(--page-gap);
  }

  .side {
    container-type: inline-size;
    position: relative;
  }

  .middle:last-child {
    grid-column-end: span 2;
  }

  /* Zoomed far in: the selected solution goes under the gallery, and the page scrolls. */
  @media (width < 780px) {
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

  @media (width < 600px) {
    .solutions {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
