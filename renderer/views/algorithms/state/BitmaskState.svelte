<script lang="ts">
  import type { ShownMasks } from '@shared/algorithms/frame';
  import { binary, byColumn } from '@shared/algorithms/masks';
  import { range } from '@shared/range';

  const { shown, size }: { shown: ShownMasks; size: number } = $props();
  const { row, masks } = $derived(shown);
  const { p, cols, ld, rd, free } = $derived(masks);
  const lines = $derived(Object.entries({ p, cols, ld, rd, free }));
</script>

<div class="row apart">
  <h2>Masks {row < size ? `for row ${row}` : 'after the last row'}</h2>
  <code class="soft">mask = {binary(-1, size)}</code>
</div>
<table>
  <colgroup>
    <col style:width="5.5ch" />
    <col style:width="{Math.max(size, 10) + 1}ch" />
    <col span={size} />
  </colgroup>
  <thead>
    <tr>
      <td rowspan="2"></td>
      <th class="order" scope="col">In binary</th>
      <th class="order" scope="colgroup" colspan={size}>By column</th>
    </tr>
    <tr>
      <th scope="col">bit {size - 1} ← 0</th>
      {#each range(size) as col (col)}<th class="column" scope="col">{col}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each lines as [name, mask] (name)}
      <tr class={name}>
        <th scope="row">{name}</th>
        <td class="binary">{binary(mask, size)}</td>
        {#each byColumn(mask, size) as set, col (col)}
          <td><span class={{ set }}>{Number(set)}</span></td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .order {
    font-family: Inter, sans-serif;
  }

  .column {
    letter-spacing: -0.08em;
    text-align: center;
  }

  .binary {
    text-align: left;
  }

  tr {
    --bit: var(--danger);
  }

  .p,
  .free {
    --bit: var(--accent);
  }

  td span {
    display: block;
    border-radius: 0.25rem;
    background: var(--page);
    color: var(--text-soft);
    line-height: 1.3;
  }

  td .set {
    background: var(--bit);
    color: var(--card);
    font-weight: 800;
    forced-color-adjust: none;
  }
</style>
