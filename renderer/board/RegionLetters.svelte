<!-- @component Each square's region as a letter in its corner, for those to whom the colours look alike. -->
<script lang="ts">
  import { regionLetter } from '@shared/board/names';
  import type { Regions } from '@shared/board/rules';
  import { squareAt } from '@shared/board/square';

  const { regions, size }: { regions: Regions; size: number } = $props();
</script>

<!-- Drawn large and scaled down, since browsers round very small type. -->
<g transform="scale(.01)">
  {#each regions.map as region, at (at)}
    {const { row, col } = $derived(squareAt(at, size))}
    {#if region >= 0}<text x={100 * col + 9} y={100 * row + 28}>{regionLetter(region)}</text>{/if}
  {/each}
</g>

<style>
  text {
    fill: var(--queen);
    font-size: 24px;
    font-weight: 600;
  }
</style>
