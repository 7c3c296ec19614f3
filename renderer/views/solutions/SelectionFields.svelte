<!-- @component Which of the solutions on show to save. -->
<script lang="ts">
  import { groupDigits } from '@shared/words';
  import type { Scope, Selection } from '../../state/solutions/selection.svelte';
  import Choice from '../../ui/Choice.svelte';

  const { selection }: { selection: Selection } = $props();

  const { length = 0, list } = $derived(selection);
  const names: Record<Scope, string> = $derived({
    all: `All ${groupDigits(length)}`,
    range: 'A range',
    selected: 'The selected one',
  });
</script>

<Choice
  label="Which solutions"
  options={selection.scopes.map((value) => ({ value, name: names[value] }))}
  value={selection.scope}
  onchange={(scope: Scope) => (selection.scope = scope)}
/>
{#if selection.scope === 'range'}
  <div class="row">
    <label class="grow">
      From <input class="grow" type="text" inputmode="numeric" bind:value={selection.first} />
    </label>
    <label class="grow">
      to <input class="grow" type="text" inputmode="numeric" bind:value={selection.last} />
    </label>
  </div>
  {#if list.backwards}<p class="soft">Counted back from the end: 1 is the last solution.</p>{/if}
{/if}

<style>
  input {
    width: 0;
  }
</style>
