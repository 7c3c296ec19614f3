<!-- @component A board that cannot be played, with any hint drawn as Play would draw it. -->
<script lang="ts">
  import { withoutPieces, type Attempt } from '@shared/board/attempt';
  import type { Hint } from '@shared/deduce/evidence';
  import type { Snippet } from 'svelte';
  import { pictureOfHint } from '@shared/hint/hint-picture';
  import { aidsFor } from '../../../board/aids';
  import Attacked from '../../../board/Attacked.svelte';
  import Board from '../../../board/Board.svelte';
  import HintDrawing from '../../../board/HintDrawing.svelte';
  import Marks from '../../../board/Marks.svelte';
  import Pieces from '../../../board/Pieces.svelte';
  import { useServices } from '../../../state/services';

  interface Props {
    attempt: Attempt;
    hint?: Hint;
    step?: number;
    label: string;
    children?: Snippet;
  }

  const { attempt, hint, step, label, children }: Props = $props();
  const { settings } = useServices();

  const picture = $derived(hint && pictureOfHint(hint, attempt.puzzle, 'why', step));
  const drawn = $derived(picture ? withoutPieces(attempt, picture.gone) : attempt);
  const { puzzle, queens, crosses } = $derived(drawn);
</script>

<Board
  position={puzzle}
  lettered={settings.chosen.regionLetters}
  coordinates={settings.chosen.coordinates}
  {label}
>
  {#snippet shade()}<Attacked squares={aidsFor(drawn).attacked} {crosses} size={puzzle.size} />{/snippet}
  <Marks squares={crosses} shape="cross" />
  {#if picture}<HintDrawing {picture} rules={puzzle} />{/if}
  <Pieces rules={puzzle} {queens} given={puzzle.queens} />
  {@render children?.()}
</Board>
