<script lang="ts">
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { MAX_SEARCH_SIZE } from '@shared/algorithms/messages';
  import { ALGORITHMS } from '@shared/solver/textbook/search';
  import Choice from '../../ui/Choice.svelte';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import type { Study } from '../../state/algorithms/search-choice.svelte';

  const { study, helps }: { study: Study; helps: boolean } = $props();

  const TOPICS = [
    ...ALGORITHMS.map((value) => ({ value, name: DESCRIPTIONS[value].name })),
    { value: 'compare', name: 'Compare' },
  ] as const;
  const STARTS = [
    { value: 'empty', name: 'Empty board' },
    { value: 'game', name: 'Current game' },
  ] as const;

  let starts: HTMLElement | undefined = $state();

  export function focusStart(): void {
    starts?.querySelector('input')?.focus();
  }
</script>

<div class="row toolbar">
  <Choice
    label="Search"
    options={TOPICS}
    value={study.topic}
    onchange={(topic: Study['topic']) => (study.topic = topic)}
  />
  {#if study.topic !== 'compare'}
    <div bind:this={starts}>
      <Choice
        label="Start from"
        options={STARTS}
        value={study.start}
        onchange={(start: Study['start']) => (study.start = start)}
      />
    </div>
    {#if study.start === 'empty'}
      <div class="size">
        <SizeStepper
          size={study.size}
          most={MAX_SEARCH_SIZE}
          onchange={(size: number) => (study.size = size)}
        />
      </div>
    {:else if helps}
      <p class="soft">Running the search counts as help in your game.</p>
    {/if}
  {/if}
</div>

<style>
  .toolbar {
    align-items: start;
    column-gap: var(--gap);
  }

  .size {
    padding-top: 0.275rem;
  }

  p {
    align-self: center;
  }
</style>
