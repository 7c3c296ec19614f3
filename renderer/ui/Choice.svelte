<!-- @component One of a few options, side by side. They are native radio buttons underneath. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    names: Readonly<Record<NoInfer<Value>, string>>;
    /** The options, where they are not all that have names. */
    values?: readonly Value[];
    value: Value;
    tips?: Readonly<Record<NoInfer<Value>, string>>;
    disabled?: (value: Value) => boolean;
    /** For a value that is not bound. */
    onchange?: (value: Value) => void;
    icon?: Snippet<[Value]>;
  }

  let { label, names, values, value = $bindable(), tips, disabled, onchange, icon }: Props = $props();
  const group = $props.id();
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- It takes `Value` for `string`.
  const options = $derived(values ?? (Object.keys(names) as Value[]));
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    <label class={['pick tight', option === value ? 'chosen' : 'soft']}>
      <input
        type="radio"
        name={group}
        title={tips?.[option]}
        checked={option === value}
        disabled={disabled?.(option)}
        onchange={() => (onchange ? onchange(option) : (value = option))}
      />
      {@render icon?.(option)}{names[option]}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
  }

  label {
    flex: auto;
    min-height: calc(var(--control-height) - 6px);
    padding: 0 min(0.7rem, 0.9vw);
    border-radius: calc(var(--radius) - 2px);
    font-weight: 550;
    white-space: nowrap;
  }

  input {
    outline-offset: 0;
  }

  label:has(:disabled) {
    opacity: 0.45;
    pointer-events: none;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 2px solid Highlight;
    }
  }
</style>
