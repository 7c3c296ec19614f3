<script lang="ts">
  import { squareName, type Square } from '@shared/board/square';
  import type { Frame } from '@shared/algorithms/frame';
  import Entries from './Entries.svelte';

  const { compared, frame, size }: { compared: readonly Square[]; frame: Frame; size: number } = $props();

  const { action, square = { row: 0, col: 0 }, rejection } = $derived(frame);
  const tried = $derived(action === 'place' || action === 'reject');
  const lane = $derived(rejection?.cause === 'attacked' ? rejection.clashes[0].lane.kind : undefined);
  // The scan stops at the first queen who attacks, so she is the last one compared.
  const straight = $derived(lane === 'column' ? compared.length - 1 : -1);
  const slanting = $derived(lane && lane !== 'column' ? compared.length - 1 : -1);
  const lines = $derived([
    { name: 'row i', values: compared.map(({ row }) => row), clash: -1 },
    { name: 'col j', values: compared.map(({ col }) => col), clash: straight },
    { name: 'r − i', values: compared.map(({ row }) => square.row - row), clash: slanting },
    { name: '|c − j|', values: compared.map(({ col }) => Math.abs(square.col - col)), clash: slanting },
  ]);
</script>

<div class="row apart">
  <h2>Queens compared{tried ? ` with ${squareName(square, size, 'indices')}` : ''}</h2>
  {#if tried}<span class="soft">{compared.length} of {square.row}</span>{/if}
</div>
<Entries {lines} {size} />
