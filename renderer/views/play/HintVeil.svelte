<!-- @component Dims the squares that a hint's picture does not light. It goes in a board's `shade`, under the borders. -->
<script lang="ts">
  import { allSquares, squareIndex } from '@shared/board/square';
  import type { HintPicture } from '@shared/puzzle/hint-picture';
  import { cells } from '../../board/shapes';

  const { picture, size }: { picture: HintPicture; size: number } = $props();

  const lit = $derived(new Set(picture.lit.map((square) => squareIndex(square, size))));
  const dimmed = $derived(lit.size > 0 ? allSquares(size).filter((_, at) => !lit.has(at)) : []);
</script>

<path d={cells(dimmed)} fill="var(--page)" fill-opacity="0.62" />
