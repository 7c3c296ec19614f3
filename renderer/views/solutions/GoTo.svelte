<script lang="ts">
  import { parseWholeNumber } from '@shared/whole-number';
  import type { Result } from '@shared/result';
  import { useServices } from '../../state/services';
  import { FURTHEST_UNCOUNTED } from '../../state/solutions/pages.svelte';

  const { explorer } = useServices();
  const id = $props.id();

  const { length } = $derived(explorer.pages);
  const parse = (typed: string): Result<number> =>
    parseWholeNumber(typed, 'This', 1, length ?? FURTHEST_UNCOUNTED);

  let entered = $state<string>();
  /** It follows the range, which changes when a count ends. */
  const error = $derived.by(() => {
    const number = entered === undefined ? undefined : parse(entered);
    if (!number || number.ok) return undefined;
    return number.error + (length === undefined ? ' To go further takes a count.' : '');
  });

  function go(typed: string): void {
    const number = parse((entered = typed));
    if (number.ok) explorer.goTo(number.value);
  }
</script>

<input
  class="grow"
  type="text"
  inputmode="numeric"
  placeholder="Go to number…"
  aria-label="Go to number"
  aria-invalid={error !== undefined}
  aria-describedby={error && id}
  disabled={length === 0}
  oninput={() => (entered = undefined)}
  onkeydown={({ key, currentTarget }) => key === 'Enter' && go(currentTarget.value)}
/>
{#if error}<p {id} class="error" role="alert">{error}</p>{/if}

<style>
  p {
    order: 1;
    width: 100%;
  }
</style>
