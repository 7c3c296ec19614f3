<script lang="ts">
  import type { Shape } from './drawing';

  const { shapes }: { shapes: readonly Shape[] } = $props();
</script>

{#each shapes as { d, fill = 'none', stroke, width, scale }, at (at)}
  <path
    {d}
    {fill}
    {stroke}
    stroke-width={width}
    stroke-linecap="round"
    transform={scale ? `scale(${scale})` : undefined}
  />
{/each}
