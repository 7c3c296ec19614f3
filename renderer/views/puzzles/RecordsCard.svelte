<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { clockText } from '@shared/game/clock';
  import type { RecordLine } from '@shared/game/records';
  import { GRADE_NAMES } from '@shared/puzzle/level';
  import { groupDigits } from '@shared/words';
  import Choice from '../../ui/Choice.svelte';

  const { lines, error }: { lines?: readonly RecordLine[]; error?: string } = $props();

  type Kind = 'clean' | 'helped';

  const KINDS: { value: Kind; name: string }[] = [
    { value: 'clean', name: 'On your own' },
    { value: 'helped', name: 'With help' },
  ];

  let kind: Kind = $derived(lines?.length && !lines.some(({ clean }) => clean) ? 'helped' : 'clean');
  const rows = $derived(
    lines?.flatMap(({ size, category, [kind]: times }) => (times ? [{ size, category, ...times }] : [])),
  );
</script>

<section class="card" aria-label="Records">
  <div class="row apart">
    <h2>Records</h2>
    <Choice label="Wins" options={KINDS} value={kind} onchange={(chosen) => (kind = chosen)} />
  </div>
  {#if error}
    <p class="error">{error}</p>
  {:else if rows?.length === 0}
    <p class="soft">
      No wins {kind === 'clean' ? 'on your own' : 'with help'} yet. Your times will show here.
    </p>
  {:else if rows}
    <table>
      <thead class="soft">
        <tr>
          {#each ['Board', 'Won', 'Best', 'Average', 'Latest'] as heading (heading)}<th scope="col">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { size, category, won, bestMs, averageMs, latestMs } (`${size} ${category}`)}
          <tr>
            <th scope="row">
              {sizeName(size)} · {category === 'free' ? 'Free play' : GRADE_NAMES[category]}
            </th>
            <td>{groupDigits(won)}</td>
            {#each [bestMs, averageMs, latestMs] as time, at (at)}<td>{clockText(time)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  tr > :global(*) {
    padding: 0.3rem 0;
  }

  tr > :global(* + *) {
    text-align: right;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }
</style>
