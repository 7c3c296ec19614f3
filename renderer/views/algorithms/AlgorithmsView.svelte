<script lang="ts">
  import { useServices } from '../../state/services';
  import CompareView from './compare/CompareView.svelte';
  import HeldStart from './HeldStart.svelte';
  import SearchView from './SearchView.svelte';
  import Toolbar from './Toolbar.svelte';

  const { searchChoice: choice, comparison } = useServices();
  const { topic, start } = $derived(choice);
</script>

<div class="stack algorithms">
  <Toolbar {choice} />
  {#if topic === 'compare'}
    <CompareView {comparison} />
  {:else if start.status === 'ready'}
    <SearchView {choice} subject={{ algorithm: topic, position: start.position }} />
  {:else}
    <HeldStart {start} onconsent={() => choice.consent()} onempty={() => (choice.source = 'empty')} />
  {/if}
</div>

<style>
  .algorithms {
    position: relative;
    min-height: 100%;
    padding: var(--gap) var(--page-gap);
  }
</style>
