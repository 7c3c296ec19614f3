<!-- @component A button for one of the menu's commands. It keeps the focus when it is disabled. -->
<script lang="ts">
  import { COMMANDS, type Command } from '@shared/commands';
  import type { Snippet } from 'svelte';
  import { useServices } from '../state/services';
  import { shortcutOf } from '../desktop/keys';
  import { runCommand } from '../state/run-command';

  interface Props {
    command: Command;
    children: Snippet;
    /** The name of a button that shows only an icon. */
    label?: string;
    disabled?: boolean;
    class?: string;
  }

  const { command, children, label, disabled = false, class: look }: Props = $props();
  const services = useServices();
  const shortcut = $derived(shortcutOf(command));
</script>

<button
  class={look}
  title="{label ?? COMMANDS[command].label}{shortcut ? ` (${shortcut})` : ''}"
  aria-label={label}
  aria-disabled={disabled}
  onclick={() => disabled || runCommand(command, services)}
>
  {@render children()}
</button>
