<!-- @component The board that a picture was read as, with its number of solutions. A click mends a square. -->
<script lang="ts">
  import { positionOf, type Attempt } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { namesOn } from '@shared/board/names';
  import { isEmpty } from '@shared/board/position';
  import type { Kind } from '@shared/board/rules';
  import type { Square } from '@shared/board/square';
  import { asKind } from '@shared/notation/reading';
  import { withNextMark, withNextRegion } from '@shared/picture/mend';
  import { valueOf } from '@shared/result';
  import { pictureDoubt } from '@shared/wording/picture';
  import Board from '../../board/Board.svelte';
  import BoardGrid from '../../board/BoardGrid.svelte';
  import { cellNames, squareNames } from '../../board/cell-names';
  import Marks from '../../board/Marks.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { ask } from '../../desktop/ask';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import RegionKind from './RegionKind.svelte';

  interface Props {
    read: Attempt;
    attempt: Attempt;
    onchange: (attempt: Attempt) => void;
  }

  const { read, attempt, onchange }: Props = $props();
  const { settings } = useServices();

  const TOOLS = { mark: 'Its mark', region: 'Its region' };
  let tool: keyof typeof TOOLS = $state('mark');

  const { coordinates, regionLetters } = $derived(settings.chosen);
  const { puzzle, queens, crosses } = $derived(attempt);
  const conflicts = $derived(findConflicts(positionOf(attempt)));
  const names = $derived(namesOn(puzzle, coordinates));
  const counting = new Query(ask, 'tallySolutions').follow(() => puzzle);
  const tally = $derived(isEmpty(puzzle) ? undefined : counting.value);
  const doubt = $derived(tally && pictureDoubt(tally));

  function mend(square: Square): void {
    const moves = tool === 'region' && puzzle.regions;
    onchange(moves ? withNextRegion(attempt, square, read) : withNextMark(attempt, square));
  }

  function chooseKind(kind: Kind): void {
    onchange({ ...attempt, puzzle: valueOf(asKind(puzzle, kind)) });
  }
</script>

<div class="stack tight">
  <p>Read as this {names.board} board</p>
  <div class="fixed board">
    <Board position={puzzle} lettered={regionLetters}>
      <Marks squares={crosses} shape="cross" />
      <Pieces rules={puzzle} {queens} given={puzzle.queens} {conflicts} />
      {#snippet overlay()}
        <BoardGrid
          size={puzzle.size}
          label="The board as read"
          names={cellNames(squareNames(puzzle.size, coordinates), attempt, conflicts, { names })}
          onactivate={mend}
        />
      {/snippet}
    </Board>
  </div>
</div>
<div class="stack tight">
  <p class={{ error: doubt }} role="status">
    {#if doubt}{doubt}{:else if tally}<strong>This puzzle has one solution.</strong>{/if}
  </p>
  {#if puzzle.regions}<RegionKind kind={puzzle.regions.kind} onchange={chooseKind} />{/if}
</div>
<div class="stack tight">
  {#if puzzle.regions}
    <p>If a square is wrong, click it to change:</p>
    <Choice label="What a click changes" names={TOOLS} bind:value={tool} />
  {:else}
    <p>If a square is wrong, click it to change its mark.</p>
  {/if}
</div>

<style>
  .board {
    height: var(--board);
  }
</style>
