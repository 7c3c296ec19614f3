<!-- @component One of a few options, side by side. They are native radio buttons underneath. -->
<script lang="ts" generics="Value extends string | number">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; name: string; tip?: string; disabled?: boolean }[];
    value: Value;
    /** For a value that is not bound. */
    onchange?: (value: Value) => void;
    icon?: Snippet<[Value]>;
  }

  let { label, options, value = $bindable(), onchange, icon }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={['pick tight', option.value === value ? 'chosen' : 'soft']}>
      <input
        type="radio"
        name={group}
        title={option.tip}
        checked={option.value === value}
        disabled={option.disabled}
        onchange={() => (onchange ? onchange(option.value) : (value = option.value))}
      />
      {@render icon?.(option.value)}{option.name}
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
