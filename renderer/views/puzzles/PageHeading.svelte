<!-- @component The top of a page under Puzzles, with the way back to its home. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { useServices } from '../../state/services';

  const { title, children }: { title: string; children: Snippet } = $props();
  const { shell } = useServices();
</script>

<div class="row loose">
  <button
    class="icon"
    aria-label="Back to Puzzles"
    title="Back to Puzzles"
    onclick={() => shell.showPuzzles()}
  >
    <ArrowLeft />
  </button>
  <h2 class="title">{title}</h2>
  {@render children()}
</div>
