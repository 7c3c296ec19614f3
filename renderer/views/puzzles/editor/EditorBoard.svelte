<script lang="ts">
  import { freshAttempt } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { attemptWith } from '@shared/game/move';
  import Board from '../../../board/Board.svelte';
  import { cellNames, dottedSquares, squareNames } from '../../../board/cell-names';
  import type { Hand } from '../../../board/hand.svelte';
  import HandGrid from '../../../board/HandGrid.svelte';
  import Marks from '../../../board/Marks.svelte';
  import Pieces from '../../../board/Pieces.svelte';
  import Pointer from '../../../board/Pointer.svelte';
  import { useServices } from '../../../state/services';
  import type { Draft } from '../../../state/draft.svelte';

  const { draft, hand }: { draft: Draft; hand: Hand } = $props();
  const { settings } = useServices();

  const size = $derived(draft.size);
  const coordinates = $derived(settings.chosen.coordinates);
  const { queens, crosses: blocked } = $derived(attemptWith(draft.puzzle, hand.marks));
  const attempt = $derived(freshAttempt({ size, queens, blocked }));
  const conflicts = $derived(findConflicts(attempt.puzzle));
  const dotted = $derived(settings.chosen.showDots ? dottedSquares(attempt) : []);
  const names = $derived(squareNames(size, coordinates));
</script>

<Board position={attempt.puzzle} {coordinates}>
  <Marks squares={dotted} shape="dot" />
  <Pieces rules={attempt.puzzle} given={queens} {conflicts} />
  {#snippet live()}<Pointer
      {hand}
      rules={attempt.puzzle}
      {coordinates}
      lanes={settings.chosen.showHoverLanes}
    />{/snippet}
  {#snippet overlay()}
    <HandGrid {hand} {size} label="Your puzzle" names={cellNames(names, attempt, conflicts, dotted)} />
  {/snippet}
</Board>
