<script lang="ts">
  import { freshAttempt } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { queensOf, type Solution } from '@shared/board/position';
  import type { Square } from '@shared/board/square';
  import { attemptWith } from '@shared/play/move';
  import { movedSquares } from '@shared/wording/finishing';
  import { aidsFor } from '../../../board/aids';
  import Attacked from '../../../board/Attacked.svelte';
  import Board from '../../../board/Board.svelte';
  import BoardGrid from '../../../board/BoardGrid.svelte';
  import { cellNames, squareNames } from '../../../board/cell-names';
  import Ghosts from '../../../board/Ghosts.svelte';
  import type { Hand } from '../../../board/hand.svelte';
  import Pieces from '../../../board/Pieces.svelte';
  import Pointer from '../../../board/Pointer.svelte';
  import { tiles } from '../../../board/shapes';
  import { useServices } from '../../../state/services';
  import type { Brush } from './brush.svelte';

  /** With a brush, the pointer and the keys paint. A `pair` of solutions is shown where they differ. */
  const { hand, brush, pair = [] }: { hand: Hand; brush?: Brush; pair?: readonly Solution[] } = $props();
  const { editor, settings } = useServices();

  const { size } = $derived(editor);
  const { coordinates, showDots, showHoverLanes, regionLetters } = $derived(settings.chosen);
  const { queens, crosses: blocked } = $derived(attemptWith(editor.puzzle, hand.marks));
  const position = $derived({ ...(brush ?? editor).position, queens, blocked });
  const attempt = $derived(freshAttempt(position));
  // Until every square is painted, there is no telling what a queen attacks.
  const conflicts = $derived(editor.ready.ok ? findConflicts(position) : []);
  const attacked = $derived(showDots && editor.ready.ok ? aidsFor(attempt).attacked : []);
  const squares = $derived(squareNames(size, coordinates));
  const ghosts = $derived(
    pair.flatMap((solution, at) =>
      queensOf(solution)
        .filter(({ row }) => pair[0][row] !== pair[1]?.[row])
        .map((square) => ({ square, label: String(at + 1) })),
    ),
  );
  const moved = $derived(editor.unfinished ? movedSquares(editor.unfinished, editor.position) : []);
</script>

<Board {position} {coordinates} lettered={regionLetters}>
  {#snippet shade()}<Attacked squares={attacked} {size} />{/snippet}
  <Pieces rules={position} given={queens} {conflicts} />
  <Ghosts {ghosts} />
  <path d={tiles(moved)} fill="none" stroke="var(--queen)" stroke-width="0.05" stroke-dasharray="0.12 0.08" />
  {#snippet live()}<Pointer
      {hand}
      rules={position}
      {coordinates}
      lanes={showHoverLanes && !brush}
    />{/snippet}
  {#snippet overlay()}
    <BoardGrid
      {size}
      home
      label="Your puzzle"
      names={cellNames(squares, attempt, conflicts, { names: settings.namesOn(position), attacked })}
      keys={{ X: (square: Square) => (brush ? brush.dab(square, true) : hand.toggle(square, 'cross')) }}
      onactivate={(square: Square) => (brush ? brush.dab(square) : hand.toggle(square, 'queen'))}
      onpress={(square, secondary, at) =>
        brush?.press(square, secondary) ?? hand.press(square, secondary, at)}
      onpoint={(square: Square | undefined) => (hand.pointed = square)}
    />
  {/snippet}
</Board>
