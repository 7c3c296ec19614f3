<!-- @component What the search holds, as a small table. -->
<script lang="ts">
  import type { Frame } from '@shared/algorithms/frame';
  import BitmaskState from './BitmaskState.svelte';
  import ScanState from './ScanState.svelte';
  import SetsState from './SetsState.svelte';

  const { frame, size }: { frame: Frame; size: number } = $props();
  const { state } = $derived(frame);
</script>

<section class="card" aria-label="State">
  {#if state.algorithm === 'scan'}
    <ScanState compared={state.compared} {frame} {size} />
  {:else if state.algorithm === 'sets'}
    <SetsState sets={state.sets} {frame} {size} />
  {:else}
    <BitmaskState shown={state} {size} />
  {/if}
</section>

<style>
  section :global {
    table {
      table-layout: fixed;
      font: var(--font-dense) / 1.45 var(--mono);
      font-variant-ligatures: none;
      text-align: center;
      white-space: nowrap;
    }

    th,
    td {
      padding: 1px;
    }

    th {
      color: var(--text-soft);
      font-weight: 400;
    }
  }
</style>
