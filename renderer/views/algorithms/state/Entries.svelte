<!-- @component Named lines of numbers, with room for one from each queen. One that clashes is filled in, and says so. -->
<script lang="ts">
  import { range } from '@shared/range';
  import { signed } from '@shared/words';

  interface Line {
    name: string;
    values: readonly number[];
    /** The place of the value that clashes, or −1. */
    clash: number;
  }

  const { lines, size }: { lines: readonly Line[]; size: number } = $props();
  const nameWidth = $derived(Math.max(...lines.map(({ name }) => name.length)) + 1.5);
</script>

<table style:max-width="{nameWidth + 5 * size}ch">
  <tbody>
    {#each lines as { name, values, clash } (name)}
      <tr>
        <th scope="row" style:width="{nameWidth}ch">{name}</th>
        {#each range(size) as at (at)}
          <td>
            {#if at < values.length}
              <div class={{ clashes: at === clash }}>
                {signed(values[at])}{#if at === clash}<span class="unseen">, clashes</span>{/if}
              </div>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td:empty::before {
    content: '·' / '';
    color: var(--control-edge);
  }

  div {
    border-radius: 0.35rem;
    letter-spacing: -0.06em;
    outline: 1px solid var(--rule);
    outline-offset: -1px;
  }

  .clashes {
    background: var(--danger);
    color: var(--card);
    font-weight: 800;
    outline-color: var(--danger);
    forced-color-adjust: none;
  }
</style>
