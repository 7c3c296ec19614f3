<!-- @component A button for one of the menu's commands. It keeps the focus when it is disabled. -->
<script lang="ts">
  import { COMMANDS, type Command } from '@shared/commands';
  import type { Snippet } from 'svelte';

  import { shortcutOf } from '../desktop/keys';

  interface Props {
    command: Command;
    run: (command: Command) => void;
    children: Snippet;
    /** The name of a button that shows only an icon. */
    label?: string;
    disabled?: boolean;
    class?: string;
  }

  const { command, run, children, label, disabled = false, class: look }: Props = $props();

  const shortcut = $derived(shortcutOf(command));
</script>

<button
  class={look}
  title="{label ?? COMMANDS[command].label}{shortcut ? ` (${shortcut})` : ''}"
  aria-label={label}
  aria-disabled={disabled}
  onclick={() => disabled || run(command)}
>
  {@render children()}
</button>
