<!-- @component A hint, drawn as Play would draw it. -->
<script lang="ts">
  import type { Stride } from '@shared/journey/walk';
  import { pictureOfHint } from '@shared/hint/hint-picture';
  import { aidsFor } from '../../../board/aids';
  import Attacked from '../../../board/Attacked.svelte';
  import Board from '../../../board/Board.svelte';
  import HintDrawing from '../../../board/HintDrawing.svelte';
  import Marks from '../../../board/Marks.svelte';
  import Pieces from '../../../board/Pieces.svelte';
  import { useServices } from '../../../state/services';

  const { example, step, label }: { example: Stride; step?: number; label: string } = $props();
  const { settings } = useServices();

  const { attempt, hint } = $derived(example);
  const { puzzle, queens, crosses } = $derived(attempt);
</script>

<Board
  position={puzzle}
  lettered={settings.chosen.regionLetters}
  coordinates={settings.chosen.coordinates}
  {label}
>
  {#snippet shade()}<Attacked squares={aidsFor(attempt).attacked} {crosses} size={puzzle.size} />{/snippet}
  <Marks squares={crosses} shape="cross" />
  <HintDrawing picture={pictureOfHint(hint, puzzle, 'why', step)} rules={puzzle} />
  <Pieces rules={puzzle} {queens} given={puzzle.queens} />
</Board>
