<!-- @component A chart's key: each contender's mark, a remark on it, and its figure at one size. -->
<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { CONTENDERS, type Contender, type Measurement } from '@shared/algorithms/contenders';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import type { Snippet } from 'svelte';
  import Series from './Series.svelte';

  interface Props {
    remarkHeading: string;
    size: number;
    /** The measurements at that size. */
    column: readonly Measurement[];
    remark: Snippet<[{ contender: Contender; measured?: Measurement }]>;
    figure: Snippet<[Measurement]>;
  }

  const { remarkHeading, size, column, remark, figure }: Props = $props();
</script>

<table class="ruled note">
  <thead>
    <tr class="soft"><th>Search</th><th>{remarkHeading}</th><th>On {sizeName(size)}</th></tr>
  </thead>
  <tbody>
    {#each CONTENDERS as contender (contender)}
      {const measured = $derived(column.find((each) => each.contender === contender))}
      <tr>
        <th scope="row">
          <svg aria-hidden="true"><Series {contender} points={[{ x: 40, y: 60 }]} /></svg>
          {DESCRIPTIONS[contender].name}
        </th>
        <td>{@render remark({ contender, measured })}</td>
        <td>
          {#if measured}{@render figure(measured)}{:else}–{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    align-self: start;
  }

  tr > :first-child {
    width: 7rem;
  }

  tr > :last-child {
    width: 6.2rem;
    text-align: right;
  }

  svg {
    width: 1.1rem;
    height: 1rem;
  }
</style>
