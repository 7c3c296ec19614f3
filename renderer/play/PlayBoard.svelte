<script lang="ts">
  import { positionOf, type Attempt } from '@shared/board/attempt';
  import { attackedBy, type Conflict } from '@shared/board/conflict';
  import { lanesThrough } from '@shared/board/lane';
  import { allSquares, onBoard, squareIndex, type Coordinates, type Square } from '@shared/board/square';
  import Board from '../board/Board.svelte';
  import BoardGrid from '../board/BoardGrid.svelte';
  import { cellNames, squareNames } from '../board/cell-names';
  import LaneNumbers from '../board/LaneNumbers.svelte';
  import Lanes from '../board/Lanes.svelte';
  import Marks from '../board/Marks.svelte';
  import Pieces from '../board/Pieces.svelte';
  import Queens from '../board/Queens.svelte';
  import { QUEEN } from '../board/shapes';
  import { useServices } from '../services';
  import { culpritsOf } from './advice.svelte';
  import type { Hand } from './hand.svelte';
  import HintDrawing from './HintDrawing.svelte';

  interface Props {
    hand: Hand;
    attempt: Attempt;
    conflicts: readonly Conflict[];
    coordinates: Coordinates;
  }

  const { hand, attempt, conflicts, coordinates }: Props = $props();
  const { current, settings, advice } = useServices();

  let grid: BoardGrid | undefined = $state();
  let pointed: Square | undefined = $state.raw();

  const size = $derived(current.size);
  const squares = $derived(allSquares(size));
  const names = $derived(squareNames(size, coordinates));
  const won = $derived(current.solved && attempt.queens.length === current.attempt.queens.length);
  const shown = $derived(advice.shown);

  // A hint's reasoning is about open squares, so it needs the dots whatever the setting.
  const dotting = $derived(
    !won && (settings.chosen.showDots || (shown?.kind === 'hint' && shown.stage === 'why')),
  );
  const dotted = $derived.by(() => {
    if (!dotting) return [];
    const { queens, blocked } = positionOf(attempt);
    const taken = new Set(
      [...queens, ...blocked, ...attempt.crosses].map((square) => squareIndex(square, size)),
    );
    const attacked = attackedBy(queens);
    return squares.filter((square, index) => !taken.has(index) && attacked(square));
  });

  export function focus(): void {
    // The cursor shows once a key is pressed: a mouse player never needs to see it.
    grid?.focus(undefined, { focusVisible: false, preventScroll: true });
  }

  $effect(() => {
    void current.attempt;
    grid?.cancelDrag();
  });
</script>

<Board {size} blocked={current.puzzle.blocked} {coordinates}>
  <Marks squares={dotted} shape="dot" />
  {#if won}
    {#key current.attempt}<Queens squares={current.position.queens} look="winning" />{/key}
  {:else}
    <Marks squares={attempt.crosses} shape="cross" />
    <Pieces {size} queens={attempt.queens} given={attempt.puzzle.queens} {conflicts} />
  {/if}
  {#if shown?.kind === 'hint'}
    <HintDrawing {shown} {size} />
  {:else if shown?.kind === 'check'}
    <Marks squares={culpritsOf(shown)} shape="flag" colour="var(--accent)" />
  {/if}

  {#snippet live()}
    {#if pointed && onBoard(pointed, size)}
      {#if settings.chosen.showHoverLanes && !won && shown?.kind !== 'hint'}
        <Lanes lanes={lanesThrough(pointed)} {size} colour="var(--accent)" opacity={0.13} />
        {#if coordinates === 'indices'}<LaneNumbers square={pointed} {size} />{/if}
      {/if}
      <rect x={pointed.col} y={pointed.row} width="1" height="1" fill="var(--accent)" opacity="0.12" />
    {/if}
    {#if hand.carried}
      <path
        d={QUEEN}
        fill="var(--queen)"
        transform="translate({hand.carried.x - 0.55} {hand.carried.y - 0.6}) scale(1.1)"
      />
    {/if}
  {/snippet}

  {#snippet overlay()}
    <BoardGrid
      bind:this={grid}
      {size}
      label="Board"
      names={cellNames(names, attempt, conflicts, dotted)}
      onactivate={(square) => hand.toggle(square, 'queen')}
      oncross={(square) => hand.toggle(square, 'cross')}
      onpress={(square, secondary) => hand.press(square, secondary)}
      onpoint={(square) => (pointed = square)}
    />
  {/snippet}
</Board>
