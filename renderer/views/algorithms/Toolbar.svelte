<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { MAX_SEARCH_SIZE } from '@shared/algorithms/messages';
  import Choice from '../../ui/Choice.svelte';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import { useServices } from '../../state/services';

  const { searchChoice: choice } = useServices();

  const { scan, sets, bitmask } = DESCRIPTIONS;
  const TOPICS = { scan: scan.name, sets: sets.name, bitmask: bitmask.name, compare: 'Compare' };
  const SOURCES = { empty: 'Empty board', game: 'Current game' };
</script>

<div class="row loose atop">
  <Choice label="Search" names={TOPICS} bind:value={choice.topic} />
  {#if choice.topic !== 'compare'}
    <Choice label="Start from" names={SOURCES} bind:value={choice.source} />
    {#if choice.source === 'empty'}
      <div class="size">
        <SizeStepper
          size={choice.size}
          most={MAX_SEARCH_SIZE}
          onchange={(size: number) => (choice.size = size)}
        />
      </div>
    {/if}
    <button
      class="present"
      title="A large board and one panel, for the back of a room"
      aria-pressed={choice.presenting}
      onclick={() => (choice.presenting = !choice.presenting)}
    >
      <Presentation />Present
    </button>
  {/if}
</div>

<style>
  .present {
    margin-left: auto;
  }

  .size {
    padding-top: 0.275rem;
  }
</style>
