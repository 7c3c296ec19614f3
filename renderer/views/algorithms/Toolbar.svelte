<script lang="ts">
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { MAX_SEARCH_SIZE } from '@shared/algorithms/messages';
  import { ALGORITHMS } from '@shared/solver/textbook/search';
  import { tick } from 'svelte';
  import { focusHome } from '../../desktop/focus';
  import Choice from '../../ui/Choice.svelte';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import type { SearchChoice } from '../../state/algorithms/search-choice.svelte';

  const { choice }: { choice: SearchChoice } = $props();

  const TOPICS = [
    ...ALGORITHMS.map((value) => ({ value, name: DESCRIPTIONS[value].name })),
    { value: 'compare', name: 'Compare' },
  ] as const;
  const SOURCES = [
    { value: 'empty', name: 'Empty board' },
    { value: 'game', name: 'Current game' },
  ] as const;

  /** A clicked option would keep the arrow keys for itself, so the search takes them back. A key's click has no `detail`. */
  async function onclick({ detail, target }: MouseEvent): Promise<void> {
    if (detail === 0 || !(target as Element).matches('[type="radio"]')) return;
    await tick();
    focusHome();
  }
</script>

<div class="row toolbar" role="presentation" {onclick}>
  <Choice
    label="Search"
    options={TOPICS}
    value={choice.topic}
    onchange={(topic: SearchChoice['topic']) => (choice.topic = topic)}
  />
  {#if choice.topic !== 'compare'}
    <Choice
      label="Start from"
      options={SOURCES}
      value={choice.source}
      onchange={(source: SearchChoice['source']) => (choice.source = source)}
    />
    {#if choice.source === 'empty'}
      <div class="size">
        <SizeStepper
          size={choice.size}
          most={MAX_SEARCH_SIZE}
          onchange={(size: number) => (choice.size = size)}
        />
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
