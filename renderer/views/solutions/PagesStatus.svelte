<!-- @component Floats over the gallery while its solutions are slow to come, or have failed to. -->
<script lang="ts">
  import Failure from './Failure.svelte';
  import type { Pages } from '../../state/solutions/pages.svelte';

  const { pages, waiting, onstop }: { pages: Pages; waiting: boolean; onstop: () => void } = $props();

  const PATIENCE_MS = 300;
  let slow = $state(false);

  $effect(() => {
    const timer = waiting ? setTimeout(() => (slow = true), PATIENCE_MS) : undefined;
    return () => {
      clearTimeout(timer);
      slow = false;
    };
  });
</script>

{#if pages.error}
  <div class="card danger"><Failure error={pages.error} onretry={() => pages.fetch()} /></div>
{:else if slow}
  <div class="card">
    <p role="status">{pages.scan === undefined ? 'Searching…' : 'Finding the place…'}</p>
    {#if pages.scan !== undefined}
      <progress aria-label="Searching" value={pages.scan}></progress>
      <button class="small" aria-label="Stop searching" onclick={onstop}>Stop</button>
    {/if}
  </div>
{/if}

<style>
  .card {
    position: absolute;
    inset: auto 1rem 1rem 0;
    width: fit-content;
    margin: auto;
    box-shadow: 0 0.4rem 1.4rem #0004;
  }
</style>
