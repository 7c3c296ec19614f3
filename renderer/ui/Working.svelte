<!-- @component Long work that is under way, with its Stop button, or that waits to be started. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Says what is happening. */
    children: Snippet;
    onstop: () => void;
    /** Names the Stop button where a view can show several. */
    stopLabel?: string;
    /** How much is done, for a progress bar, and the bar's name. */
    fraction?: number;
    label?: string;
    /** For work that the player starts: the Stop button is then the one that starts it, and keeps the focus. */
    running?: boolean;
    verb?: string;
    onstart?: () => void;
    /** The button is the view's main one. */
    home?: boolean;
  }

  const {
    children,
    onstop,
    stopLabel,
    fraction,
    label,
    running = true,
    verb,
    onstart,
    home,
  }: Props = $props();
</script>

<div class="line fixed">
  <div class="stack hair grow">
    {@render children()}
    {#if fraction !== undefined}<progress aria-label={label} value={fraction}></progress>{/if}
  </div>
  {#if running || verb}<button
      class={home ? 'primary' : 'small'}
      data-home={home ? '' : undefined}
      aria-label={running ? stopLabel : undefined}
      onclick={running ? onstop : onstart}
    >
      {running ? 'Stop' : verb}
    </button>{/if}
</div>
