<script lang="ts">
  import { squaresOfPieces, type Attempt } from '@shared/board/attempt';
  import type { Conflict } from '@shared/board/conflict';
  import { squaresIn } from '@shared/board/rules';
  import type { Square } from '@shared/board/square';
  import { findDesign } from '@shared/design/recognise';
  import { culpritsOf } from '@shared/hint/culprits';
  import type { HintPicture } from '@shared/hint/hint-picture';
  import type { Aids } from '../../board/aids';
  import Attacked from '../../board/Attacked.svelte';
  import Board from '../../board/Board.svelte';
  import BoardGrid from '../../board/BoardGrid.svelte';
  import { cellNames, squareNames } from '../../board/cell-names';
  import Ghosts from '../../board/Ghosts.svelte';
  import HintDrawing from '../../board/HintDrawing.svelte';
  import Marks from '../../board/Marks.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import Pointer from '../../board/Pointer.svelte';
  import Queens from '../../board/Queens.svelte';
  import { cells, outline } from '../../board/shapes';
  import { useServices } from '../../state/services';
  import Flourish from './Flourish.svelte';
  import Reveal from './Reveal.svelte';

  interface Props {
    attempt: Attempt;
    /** The same, less the pieces that a hint takes as gone. */
    drawn: Attempt;
    picture?: HintPicture;
    conflicts: readonly Conflict[];
    pencil: readonly Square[];
    aids: Aids;
  }

  const { attempt, drawn, picture, conflicts, pencil, aids }: Props = $props();
  const { current, hand, settings, assistant } = useServices();

  const { size, puzzle, names } = $derived(current);
  const { coordinates } = $derived(settings.chosen);
  const squares = $derived(squareNames(size, coordinates));
  const complete = $derived(current.solved && attempt.queens.length === current.attempt.queens.length);
  const found = $derived(
    complete && current.game.win && current.game.design ? findDesign(puzzle, true) : undefined,
  );
  const shown = $derived(assistant.shown);
  const stuck = $derived(aids.stuck.map((house) => outline(squaresIn(puzzle, house))).join(''));
</script>

<Board position={puzzle} lettered={settings.chosen.regionLetters} {coordinates}>
  {#snippet shade()}
    {#if !complete}
      <Attacked squares={aids.attacked} crosses={settings.chosen.showDots ? drawn.crosses : []} {size} />
      <path d={cells(aids.threatened)} fill="var(--attacked)" fill-opacity="0.6" />
    {/if}
  {/snippet}
  {#if complete && current.status === 'shown'}
    <Queens squares={puzzle.queens} look="given" />
    <Queens squares={attempt.queens} look="supposed" />
  {:else if complete}
    {#key current.attempt}<Queens squares={current.position.queens} look="winning" />{/key}
    {#if found}<Reveal {...found} queens={current.position.queens} />{/if}
  {:else}
    <Marks squares={aids.threatened} shape="ring" colour="var(--advice)" />
    <path d={stuck} stroke="var(--casing)" stroke-width="0.1" stroke-linecap="round" />
    <path class="stuck" d={stuck} />
    <Marks squares={drawn.crosses} shape="cross" />
    {#if picture}<HintDrawing {picture} rules={puzzle} />{/if}
    <Pieces rules={puzzle} queens={drawn.queens} given={puzzle.queens} {conflicts} />
    <!-- A hint numbers ghosts of its own, and the pencil's fade behind them. -->
    <g opacity={picture ? 0.25 : 1}>
      <Ghosts ghosts={pencil.map((square, at) => ({ square, label: picture ? '' : String(at + 1) }))} />
    </g>
  {/if}
  {#if shown?.kind === 'check'}
    <Marks squares={squaresOfPieces(culpritsOf(shown.verdict))} shape="flag" colour="var(--accent)" />
  {/if}
  {#snippet live()}
    <Flourish {conflicts} />
    {#if !found}<Pointer
        {hand}
        rules={puzzle}
        {coordinates}
        lanes={settings.chosen.showHoverLanes && !complete && !picture}
      />{/if}
  {/snippet}
  {#snippet overlay()}
    <BoardGrid
      {size}
      home
      ignoresSecondClick={current.solved}
      label="Board"
      names={cellNames(squares, attempt, conflicts, { names, pencil, ...aids })}
      keys={{ X: (square) => hand.toggle(square, 'cross'), Q: (square) => hand.toggle(square, 'pencil') }}
      onactivate={(square) => hand.click(square)}
      onpress={(square, secondary, at) => hand.press(square, secondary, at)}
      onpoint={(square) => (hand.pointed = square)}
      bind:visited={() => hand.cursor, (index) => (hand.cursor = index)}
    />
  {/snippet}
</Board>

<style>
  .stuck {
    stroke: var(--danger);
    stroke-width: max(0.07px, var(--size) * 0.004px);
    stroke-dasharray: 0.2 0.2;
    stroke-linecap: round;
  }
</style>
