<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { focusHome } from '../desktop/focus';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** The buttons along the bottom. */
    actions?: Snippet;
    /** In rem. */
    width?: number;
    /** Its body holds no control, and so takes the focus itself. */
    textOnly?: boolean;
  }

  const { title, onclose, children, actions, width = 32, textOnly = !actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // The browser focuses the first radio button of a group, whichever is chosen.
    dialog.querySelector<HTMLElement>('[role="radiogroup"]:focus-within :checked')?.focus();
    // The browser hands the focus back only when a dialog is closed, not when it is removed.
    return () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement) opener.focus();
        if (document.activeElement === document.body) focusHome();
      });
  }
</script>

<dialog aria-labelledby={id} style:width="{width}rem" oncancel={onclose} {@attach open}>
  <h2 {id}>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a dialog of only text must still scroll by keyboard) -->
  <div class="stack body" tabindex={textOnly ? 0 : undefined}>{@render children()}</div>
  {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  <button class="quiet small icon" aria-label="Close" onclick={onclose}><X /></button>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: calc(1.6 * var(--radius));
    background: var(--card);
    color: inherit;
    box-shadow: 0 1rem 3rem #0004;
  }

  dialog::backdrop {
    background: #16151a88;
  }

  h2 {
    padding: 1.1rem 3.5rem 0.5rem 1.4rem;
    font-size: var(--font-subtitle);
  }

  .body {
    padding: 0.4rem 1.4rem 1.3rem;
    overflow: auto;
    outline: none;
  }

  .actions {
    justify-content: flex-end;
    padding: 0.8rem 1.4rem;
    border-top: 1px solid var(--rule);
  }

  dialog > button {
    position: absolute;
    top: 1rem;
    right: 1rem;
  }
</style>
