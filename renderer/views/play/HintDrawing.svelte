<!-- @component A hint's evidence on the board: the lane for Where; the chain, or one step of it, for Why. -->
<script lang="ts">
  import type { Square } from '@shared/board/square';
  import Lanes from '../../board/Lanes.svelte';
  import Marks from '../../board/Marks.svelte';
  import Queens from '../../board/Queens.svelte';
  import { line } from '../../board/shapes';
  import type { HintShown } from '../../state/assistant.svelte';

  const { shown, size }: { shown: HintShown; size: number } = $props();

  const hint = $derived('action' in shown.hint ? shown.hint : undefined);
  const chain = $derived(shown.stage === 'why' ? hint?.chain : undefined);
  const forced = $derived(chain?.forced.slice(0, shown.step) ?? []);
  // Step 0 is the supposition, step k is forced queen k, and the last is the lane left empty.
  const squeeze = $derived(
    chain && shown.step !== 0 ? (chain.forced.at((shown.step ?? Infinity) - 1) ?? chain.emptied) : undefined,
  );
</script>

{#snippet badge({ row, col }: Square, text: string)}
  <g transform="translate({col + 0.77} {row + 0.75})">
    <circle r="0.22" />
    <text transform="scale(.03)" y="3.6">{text}</text>
  </g>
{/snippet}

{#if hint}
  <Lanes lanes={[(squeeze ?? hint).lane]} {size} colour="var(--advice)" shape="band" />
  {#if shown.stage === 'why'}
    {#if squeeze}
      <path d={squeeze.attacks.map(({ by, square }) => line(by, square)).join('')} />
      <Marks squares={squeeze.attacks.map(({ square }) => square)} shape="outline" colour="var(--advice)" />
    {/if}
    {#if hint.action === 'place' || hint.action === 'cross'}
      <Queens squares={hint.squares} look="supposed" />
    {:else}
      <Marks squares={hint.squares} shape="flag" colour="var(--accent)" />
    {/if}
    <Queens squares={forced.map(({ square }) => square)} look="supposed" />
    {#if chain?.supposed}{@render badge(chain.supposed, '?')}{/if}
    {#each forced as { square }, at (at)}{@render badge(square, String(at + 1))}{/each}
  {/if}
{/if}

<style>
  path {
    stroke: var(--advice);
    stroke-width: 0.06;
    stroke-linecap: round;
    stroke-opacity: 0.6;
  }

  circle {
    fill: var(--text);
  }

  text {
    fill: var(--page);
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
