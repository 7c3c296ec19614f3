<!-- @component What the step did, or why there are no steps yet. -->
<script lang="ts">
  import { endingText } from '@shared/algorithms/messages';
  import { stepText } from '@shared/algorithms/narration';
  import { useServices } from '../../state/services';
  import Working from '../../ui/Working.svelte';

  const { searchChoice: choice } = useServices();
  const { run, moment, size, playing, ended } = $derived(choice.playback);
</script>

<div class="narration" role="status" aria-live={playing ? 'off' : 'polite'}>
  {#if choice.indexing.error}
    <span class="error">{choice.indexing.error}</span>
    <button class="link" onclick={() => choice.open(run)}>Try again</button>
  {:else if choice.indexing.busy}
    <Working running={choice.indexing.slow} onstop={() => choice.stop()}>
      Running through the whole search once, so that you can jump to any step…
    </Working>
  {:else if !choice.ready}
    Stopped before the first step. <button class="link" onclick={() => choice.open(run)}>Start again</button>
  {:else}
    {ended ? endingText(run) : stepText(moment, size)}
  {/if}
</div>

<style>
  .narration {
    /* Room for two lines, so that the board keeps its size from step to step. */
    min-height: 2lh;
    font-weight: 550;
  }
</style>
