<!-- @component What follows the player's hand: the square under it, that square's lanes, and a carried queen. -->
<script lang="ts">
  import { hasLongDiagonals, zonesThrough, type Rules } from '@shared/board/rules';
  import { onBoard, type Coordinates } from '@shared/board/square';
  import type { Hand } from './hand.svelte';
  import LaneNumbers from './LaneNumbers.svelte';
  import Zones from './Zones.svelte';
  import { QUEEN } from './shapes';

  interface Props {
    hand: Hand;
    rules: Rules;
    coordinates: Coordinates;
    lanes: boolean;
  }

  const { hand, rules, coordinates, lanes }: Props = $props();
  const { size } = $derived(rules);
  const { pointed, carried } = $derived(hand);
</script>

{#if pointed && onBoard(pointed, size)}
  {#if lanes}
    <Zones
      zones={zonesThrough(rules, pointed).filter(({ kind }) => kind !== 'region')}
      {rules}
      colour="var(--accent)"
      opacity={0.13}
    />
    {#if coordinates === 'indices' && hasLongDiagonals(rules)}<LaneNumbers square={pointed} {size} />{/if}
  {/if}
  <rect x={pointed.col} y={pointed.row} width="1" height="1" fill="var(--accent)" opacity="0.12" />
{/if}
{#if carried}
  <path d={QUEEN} fill="var(--queen)" transform="translate({carried.x - 0.5} {carried.y - 0.55})" />
{/if}
