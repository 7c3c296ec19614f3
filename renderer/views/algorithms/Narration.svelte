<!-- @component What the step did, or why there are no steps yet. -->
<script lang="ts">
  import { endingText } from '@shared/algorithms/messages';
  import { stepText } from '@shared/algorithms/narration';
  import type { Study } from '../../state/algorithms/search-choice.svelte';

  const { study, onretry }: { study: Study; onretry: () => void } = $props();
  const { survey, moment, size, playing, ended } = $derived(study.playback);
</script>

<p class="narration" role="status" aria-live={playing ? 'off' : 'polite'}>
  {#if study.surveying.error}
    <span class="error">{study.surveying.error}</span>
    <button class="link" onclick={onretry}>Try again</button>
  {:else if !study.ready}
    Running through the whole search once, so that you can jump to any step…
  {:else}
    {ended ? endingText(survey) : stepText(moment, size)}
  {/if}
</p>

<style>
  .narration {
    /* Room for two lines, so that the board keeps its size from step to step. */
    min-height: 2lh;
    font-weight: 550;
  }
</style>
