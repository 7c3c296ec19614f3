<!-- @component Dims the squares that are attacked, and dots those that hold no cross. -->
<script lang="ts">
  import { squareIndex, type Square } from '@shared/board/square';
  import Marks from './Marks.svelte';
  import { cells } from './shapes';

  const {
    squares,
    crosses = [],
    size,
  }: { squares: readonly Square[]; crosses?: readonly Square[]; size: number } = $props();
  const crossed = $derived(new Set(crosses.map((square) => squareIndex(square, size))));
</script>

<path d={cells(squares)} fill="var(--attacked)" />
<Marks squares={squares.filter((square) => !crossed.has(squareIndex(square, size)))} shape="dot" />
