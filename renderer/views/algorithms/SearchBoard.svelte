<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { hasSquare, squareName } from '@shared/board/square';
  import type { Frame } from '@shared/algorithms/frame';
  import { listOf } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import Zones from '../../board/Zones.svelte';
  import Marks from '../../board/Marks.svelte';
  import Queens from '../../board/Queens.svelte';
  import { line } from '../../board/shapes';
  import MaskedRow from './state/MaskedRow.svelte';

  const { position, frame }: { position: Position; frame: Frame } = $props();

  const { size, queens: given } = $derived(position);
  const { action, square, rejection, queens, state } = $derived(frame);
  const clashes = $derived(rejection?.clashes ?? []);
  const placed = $derived(queens.filter((queen) => !hasSquare(given, queen)));
  const names = $derived(queens.map((queen) => squareName(queen, size, 'indices')));
</script>

<Board
  {position}
  coordinates="indices"
  label="Board with {names.length > 0 ? `queens on ${listOf(names)}` : 'no queens'}"
>
  {#snippet live()}
    <Zones zones={clashes.map(({ lane }) => lane)} rules={{ size }} colour="var(--danger)" opacity={0.17} />
    {#if square}<path d={clashes.map(({ queen }) => line(queen, square)).join('')} />{/if}
    {#if state.algorithm === 'bitmask' && state.row < size}
      <MaskedRow shown={state} {size} />
    {:else if state.algorithm === 'scan'}
      <Marks squares={state.compared} shape="flag" />
    {/if}
    <Queens squares={given} look="given" />
    <Queens squares={placed} look={action === 'solution' ? 'winning' : 'own'} />
    {#if square && action === 'reject'}
      <Queens squares={[square]} look="rejected" />
      <Marks squares={[square]} shape="outline" colour="var(--danger)" />
    {:else if square && action !== 'solution'}
      <Marks squares={[square]} shape="flag" colour="var(--accent)" />
      {#if action === 'backtrack' && state.algorithm !== 'bitmask'}<Marks
          squares={[square]}
          shape="cross"
        />{/if}
    {/if}
  {/snippet}
</Board>

<style>
  path {
    stroke: var(--danger);
    stroke-width: 0.32;
    stroke-opacity: 0.25;
  }
</style>
