<script lang="ts">
  import type { Attempt } from '@shared/board/attempt';
  import type { Conflict } from '@shared/board/conflict';
  import type { Coordinates } from '@shared/board/square';
  import Board from '../../board/Board.svelte';
  import { cellNames, dottedSquares, squareNames } from '../../board/cell-names';
  import type { Hand } from '../../board/hand.svelte';
  import HandGrid from '../../board/HandGrid.svelte';
  import Marks from '../../board/Marks.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import Pointer from '../../board/Pointer.svelte';
  import Queens from '../../board/Queens.svelte';
  import { useServices } from '../../state/services';
  import { culpritsOf } from '../../state/assistant.svelte';
  import HintDrawing from './HintDrawing.svelte';

  interface Props {
    hand: Hand;
    attempt: Attempt;
    conflicts: readonly Conflict[];
    coordinates: Coordinates;
  }

  const { hand, attempt, conflicts, coordinates }: Props = $props();
  const { current, settings, assistant } = useServices();

  const size = $derived(current.size);
  const names = $derived(squareNames(size, coordinates));
  const won = $derived(current.solved && attempt.queens.length === current.attempt.queens.length);
  const shown = $derived(assistant.shown);

  // A hint's reasoning is about open squares, so it needs the dots whatever the setting.
  const dotting = $derived(
    !won && (settings.chosen.showDots || (shown?.kind === 'hint' && shown.stage === 'why')),
  );
  const dotted = $derived(dotting ? dottedSquares(attempt) : []);
</script>

<Board position={current.puzzle} lettered={settings.chosen.regionLetters} {coordinates}>
  <Marks squares={dotted} shape="dot" />
  {#if won}
    {#key current.attempt}<Queens squares={current.position.queens} look="winning" />{/key}
  {:else}
    <Marks squares={attempt.crosses} shape="cross" />
    <Pieces rules={current.puzzle} queens={attempt.queens} given={attempt.puzzle.queens} {conflicts} />
  {/if}
  {#if shown?.kind === 'hint'}
    <HintDrawing {shown} {size} />
  {:else if shown?.kind === 'check'}
    <Marks squares={culpritsOf(shown)} shape="flag" colour="var(--accent)" />
  {/if}

  {#snippet live()}
    <Pointer
      {hand}
      rules={current.puzzle}
      {coordinates}
      lanes={settings.chosen.showHoverLanes && !won && shown?.kind !== 'hint'}
    />
  {/snippet}
  {#snippet overlay()}
    <HandGrid {hand} {size} label="Board" names={cellNames(names, attempt, conflicts, dotted)} />
  {/snippet}
</Board>
