<script lang="ts">
  import { LESSONS } from '@shared/learn/lessons';
  import { MAX_LEARN_SIZE } from '@shared/learn/messages';
  import { ALGORITHMS } from '@shared/solver/textbook/search';
  import Choice from '../ui/Choice.svelte';
  import SizeStepper from '../ui/SizeStepper.svelte';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();

  const TOPICS = [
    ...ALGORITHMS.map((value) => ({ value, name: LESSONS[value].name })),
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
  <Choice label="Search" options={TOPICS} value={study.topic} onchange={(topic) => (study.topic = topic)} />
  {#if study.topic !== 'compare'}
    <div bind:this={starts}>
      <Choice
        label="Start from"
        options={STARTS}
        value={study.start}
        onchange={(start) => (study.start = start)}
      />
    </div>
    {#if study.start === 'empty'}
      <div class="size">
        <SizeStepper size={study.size} most={MAX_LEARN_SIZE} onchange={(size) => (study.size = size)} />
      </div>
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
</style>
