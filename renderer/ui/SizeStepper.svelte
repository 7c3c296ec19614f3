<!-- @component A board size, stepped or typed. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { MAX_SIZE, parseSize } from '@shared/board/size';
  import { tick } from 'svelte';
  import { focusHome } from '../desktop/focus';

  interface Props {
    size: number;
    onchange: (size: number) => void;
    least?: number;
    most?: number;
  }

  const { size, onchange, least = 1, most = MAX_SIZE }: Props = $props();
  const id = $props.id();

  let typed = $derived(String(size));
  let error = $state<string>();

  function choose(next: number): void {
    if (next < least || next > most) return;
    error = undefined;
    typed = String(next);
    if (next !== size) onchange(next);
  }

  function commit(): void {
    const parsed = parseSize(typed, least, most);
    if (parsed.ok) choose(parsed.value);
    else error = parsed.error;
  }

  async function enter(field: HTMLInputElement): Promise<void> {
    commit();
    await tick();
    if (error !== undefined) return;
    const submit = field.form?.querySelector<HTMLElement>('[type="submit"]');
    if (submit) submit.focus();
    else focusHome();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') void enter(event.target as HTMLInputElement);
    else if (event.key === 'ArrowUp') choose(size + 1);
    else if (event.key === 'ArrowDown') choose(size - 1);
    else if (event.key === 'Escape' && error) choose(size);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    if (typed === String(size)) error = undefined;
  });
</script>

<div>
  <div class="line hair controls">
    <button
      type="button"
      class="small icon"
      aria-label="Smaller board"
      aria-disabled={size <= least}
      onclick={() => choose(size - 1)}
    >
      <Minus />
    </button>
    <label class="hair digits">
      <input
        type="text"
        inputmode="numeric"
        aria-label="Board size"
        aria-invalid={error !== undefined}
        aria-describedby={error && id}
        bind:value={typed}
        onchange={commit}
        onfocus={({ currentTarget }) => currentTarget.select()}
        {onkeydown}
        {@attach (field) => field.setCustomValidity(error ?? '')}
      />
      <span aria-hidden="true">× {size}</span>
    </label>
    <button
      type="button"
      class="small icon"
      aria-label="Larger board"
      aria-disabled={size >= most}
      onclick={() => choose(size + 1)}
    >
      <Plus />
    </button>
  </div>
  {#if error}<p {id} class="error" role="alert">{error}</p>{/if}
</div>

<style>
  label {
    font-weight: 650;
    cursor: text;
  }

  input[type='text'] {
    width: 2rem;
    min-height: 2rem;
    padding: 0 0.2rem;
    border-color: transparent;
    background: none;
    outline-offset: -2px;
    text-align: right;
  }

  label:hover input {
    border-color: var(--control-edge);
  }

  span {
    width: 2.8rem;
    white-space: nowrap;
  }

  p {
    margin-top: 0.3rem;
  }
</style>
