<script lang="ts">
  import { parseNumber } from '@shared/gallery/parse-number';
  import { FURTHEST_UNCOUNTED, type Explorer } from './explorer.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const id = $props.id();

  const { length } = $derived(explorer.pages);
  let error = $state<string>();

  function go(typed: string): void {
    const number = parseNumber(typed, 1, length ?? FURTHEST_UNCOUNTED);
    if (number.ok) explorer.goTo(number.value);
    else error = number.error + (length === undefined ? ' To go further takes a count.' : '');
  }
</script>

<input
  type="text"
  inputmode="numeric"
  placeholder="Go to number…"
  aria-label="Go to number"
  aria-invalid={error !== undefined}
  aria-describedby={error && id}
  disabled={length === 0}
  oninput={() => (error = undefined)}
  onkeydown={({ key, currentTarget }) => key === 'Enter' && go(currentTarget.value)}
/>
{#if error}<p {id} class="error" role="alert">{error}</p>{/if}

<style>
  input {
    flex: 1;
    width: 0;
  }

  input:disabled {
    opacity: 0.45;
  }

  p {
    order: 1;
    width: 100%;
  }
</style>
