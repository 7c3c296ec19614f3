<!-- @component A chart's key: each contender's mark, a remark on it, and its figure at one size. -->
<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { CONTENDERS, type Contender } from '@shared/algorithms/contenders';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import Series from './Series.svelte';

  interface Props {
    remarkHeading: string;
    size: number;
    remark: (contender: Contender) => string | undefined;
    figure: (contender: Contender) => string | undefined;
  }

  const { remarkHeading, size, remark, figure }: Props = $props();
</script>

<table class="ruled note">
  <thead>
    <tr class="soft"><th>Search</th><th>{remarkHeading}</th><th>On {sizeName(size)}</th></tr>
  </thead>
  <tbody>
    {#each CONTENDERS as contender (contender)}
      <tr>
        <th scope="row">
          <svg aria-hidden="true"><Series {contender} points={[{ x: 40, y: 60 }]} /></svg>
          {DESCRIPTIONS[contender].name}
        </th>
        <td>{remark(contender) ?? '–'}</td>
        <td>{figure(contender) ?? '–'}</td>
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
