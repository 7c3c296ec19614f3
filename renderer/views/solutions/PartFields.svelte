<!-- @component Which of the solutions on show to save. -->
<script lang="ts">
  import { groupDigits } from '@shared/words';
  import { useServices } from '../../state/services';
  import type { PartChoice } from '../../state/solutions/part-choice.svelte';
  import Choice from '../../ui/Choice.svelte';

  const { choice, onenter }: { choice: PartChoice; onenter: () => void } = $props();
  const { explorer } = useServices();

  const { length = 0, list } = $derived(explorer.pages);
  const names = $derived({
    all: `All ${groupDigits(length)}`,
    range: 'A range',
    selected: 'The selected one',
  });

  function onkeydown({ key, repeat }: KeyboardEvent): void {
    if (key === 'Enter' && !repeat) onenter();
  }
</script>

<Choice label="Which solutions" {names} values={choice.scopes} bind:value={choice.scope} />
{#if choice.scope === 'range'}
  <div class="row">
    <label class="grow">
      From <input class="grow" type="text" inputmode="numeric" bind:value={choice.first} {onkeydown} />
    </label>
    <label class="grow">
      to <input class="grow" type="text" inputmode="numeric" bind:value={choice.last} {onkeydown} />
    </label>
  </div>
  {#if list.backwards}<p class="soft">Counted back from the end: 1 is the last solution.</p>{/if}
{/if}
