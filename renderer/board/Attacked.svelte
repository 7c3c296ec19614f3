<!-- @component Dims the squares that are attacked or crossed out, so that the open ones stand out. A dot says it without colour. -->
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
  const dotted = $derived(squares.filter((square) => !crossed.has(squareIndex(square, size))));
</script>

<path d={cells([...dotted, ...crosses])} fill="var(--attacked)" />
<Marks squares={dotted} shape="dot" />
