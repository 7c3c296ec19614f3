<script lang="ts">
  import { freshAttempt } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import type { Square } from '@shared/board/square';
  import { attemptWith } from '@shared/play/move';
  import { aidsFor } from '../../../board/aids';
  import Attacked from '../../../board/Attacked.svelte';
  import Board from '../../../board/Board.svelte';
  import BoardGrid from '../../../board/BoardGrid.svelte';
  import { cellNames, squareNames } from '../../../board/cell-names';
  import type { Hand } from '../../../board/hand.svelte';
  import Pieces from '../../../board/Pieces.svelte';
  import Pointer from '../../../board/Pointer.svelte';
  import { useServices } from '../../../state/services';
  import type { Brush } from './brush.svelte';

  /** With a brush, the pointer and the keys paint. */
  const { hand, brush }: { hand: Hand; brush?: Brush } = $props();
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
</script>

<Board {position} {coordinates} lettered={regionLetters}>
  {#snippet shade()}<Attacked squares={attacked} {size} />{/snippet}
  <Pieces rules={position} given={queens} {conflicts} />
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
