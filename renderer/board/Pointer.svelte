<!-- @component What follows the player's hand: the square under it, that square's lanes, and a carried queen. -->
<script lang="ts">
  import { lanesThrough } from '@shared/board/lane';
  import { onBoard, type Coordinates } from '@shared/board/square';
  import type { Hand } from './hand.svelte';
  import LaneNumbers from './LaneNumbers.svelte';
  import Lanes from './Lanes.svelte';
  import { QUEEN } from './shapes';

  interface Props {
    hand: Hand;
    size: number;
    coordinates: Coordinates;
    lanes: boolean;
  }

  const { hand, size, coordinates, lanes }: Props = $props();
  const { pointed, carried } = $derived(hand);
</script>

{#if pointed && onBoard(pointed, size)}
  {#if lanes}
    <Lanes lanes={lanesThrough(pointed)} {size} colour="var(--accent)" opacity={0.13} />
    {#if coordinates === 'indices'}<LaneNumbers square={pointed} {size} />{/if}
  {/if}
  <rect x={pointed.col} y={pointed.row} width="1" height="1" fill="var(--accent)" opacity="0.12" />
{/if}
{#if carried}
  <path
    d={QUEEN}
    fill="var(--queen)"
    transform="translate({carried.x - 0.55} {carried.y - 0.6}) scale(1.1)"
  />
{/if}
