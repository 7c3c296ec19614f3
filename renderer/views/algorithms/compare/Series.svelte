<!-- @component A contender's line and marks, in SVG. Each has its own shape as well as its own colour. -->
<script lang="ts">
  import type { Contender } from '@shared/algorithms/contenders';

  interface Props {
    contender: Contender;
    /** As percentages of the drawing. */
    points: readonly { x: number; y: number }[];
  }

  const { contender, points }: Props = $props();

  const LOOKS: Record<Contender, { colour: string; mark: string }> = {
    scan: { colour: 'var(--danger)', mark: 'M0-6L6 5H-6Z' },
    sets: { colour: 'var(--advice)', mark: 'M-4.5-4.5h9v9h-9Z' },
    bitmask: { colour: 'var(--text-soft)', mark: 'M0-6.5L6.5 0L0 6.5L-6.5 0Z' },
    game: { colour: 'var(--accent)', mark: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0' },
  };
  const { colour, mark } = $derived(LOOKS[contender]);
</script>

<g style:color={colour}>
  {#each points as { x, y }, at (at)}
    {#if at > 0}<line x1="{points[at - 1].x}%" y1="{points[at - 1].y}%" x2="{x}%" y2="{y}%" />{/if}
    <svg x="{x}%" y="{y}%" width="0.8em" height="0.8em" viewBox="0 0 13 13"><path d={mark} /></svg>
  {/each}
</g>

<style>
  line {
    stroke: currentColor;
    stroke-width: 0.14rem;
  }

  svg {
    overflow: visible;
    fill: currentColor;
  }
</style>
