<script lang="ts">
  import { tick } from 'svelte';
  import { focusHome } from '../../desktop/focus';
  import { useServices } from '../../state/services';
  import CompareView from './compare/CompareView.svelte';
  import HeldStart from './HeldStart.svelte';
  import SearchView from './SearchView.svelte';
  import Toolbar from './Toolbar.svelte';

  const { searchChoice: choice } = useServices();
  const { topic, start } = $derived(choice);

  /** A clicked option would keep the arrow keys, and a clicked switch Space, so the search takes the focus back. */
  async function onclick({ detail, target }: MouseEvent): Promise<void> {
    const byPointer = detail > 0;
    if (!byPointer || !(target as Element).closest('[type="radio"], [aria-pressed]')) return;
    await tick();
    focusHome();
  }
</script>

<div class="stack algorithms" role="presentation" {onclick}>
  <Toolbar />
  {#if topic === 'compare'}
    <CompareView />
  {:else if start.status === 'ready'}
    <SearchView subject={{ algorithm: topic, position: start.position }} />
  {:else}
    <HeldStart {start} />
  {/if}
</div>

<style>
  .algorithms {
    position: relative;
    min-height: 100%;
    padding: var(--gap) var(--page-gap);
  }
</style>
