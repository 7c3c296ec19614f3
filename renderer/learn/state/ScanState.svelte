<script lang="ts">
  import { squareName, type Square } from '@shared/board/square';
  import type { Frame } from '@shared/learn/frame';
  import { range } from '@shared/range';
  import Entry from './Entry.svelte';

  const { compared, frame, size }: { compared: readonly Square[]; frame: Frame; size: number } = $props();

  const { action, square = { row: 0, col: 0 }, rejection } = $derived(frame);
  const tried = $derived(action === 'place' || action === 'reject');
  const lane = $derived(rejection?.cause === 'attacked' ? rejection.clashes[0].lane.kind : undefined);
  const slanting = $derived(lane !== undefined && lane !== 'column');
  const lines = $derived([
    { name: 'row i', of: ({ row }: Square) => row, clashes: false },
    { name: 'col j', of: ({ col }: Square) => col, clashes: lane === 'column' },
    { name: 'r − i', of: ({ row }: Square) => square.row - row, clashes: slanting },
    { name: '|c − j|', of: ({ col }: Square) => Math.abs(square.col - col), clashes: slanting },
  ]);
</script>

<div class="row apart">
  <h2>Queens compared{tried ? ` with ${squareName(square, size, 'indices')}` : ''}</h2>
  {#if tried}<span class="soft">{compared.length} of {square.row}</span>{/if}
</div>
<table style:max-width="{4.4 + 2.6 * size}rem">
  <tbody>
    {#each lines as { name, of, clashes } (name)}
      <tr>
        <th scope="row">{name}</th>
        {#each range(size) as at (at)}
          <td>
            {#if at < compared.length}
              <Entry value={of(compared[at])} clashes={clashes && at === compared.length - 1} />
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    width: 4.4rem;
  }
</style>
