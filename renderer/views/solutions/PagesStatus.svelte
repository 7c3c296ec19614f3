<!-- @component For solutions that have not come: they are slow, or were stopped, or have failed. -->
<script lang="ts">
  import type { Pages } from '../../state/solutions/pages.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Working from '../../ui/Working.svelte';

  const { pages, onfirst }: { pages: Pages; onfirst?: () => void } = $props();
  const { task, progress, stopped } = $derived(pages);
</script>

{#if task.error}
  <div class="card danger"><Failure error={task.error} onretry={() => pages.fetch()} /></div>
{:else if task.slow}
  <div class="card">
    <Working label="Searching" stopLabel="Stop searching" fraction={progress} onstop={() => pages.stop()}>
      <p role="status">{progress === undefined ? 'Searching…' : 'Finding the place…'}</p>
    </Working>
  </div>
{:else if stopped}
  <div class="card">
    <p role="status">The search is stopped.</p>
    <div class="row">
      <button class="small" onclick={() => pages.fetch()}>Carry on</button>
      {#if onfirst}<button class="small" onclick={onfirst}>Back to the start</button>{/if}
    </div>
  </div>
{/if}
