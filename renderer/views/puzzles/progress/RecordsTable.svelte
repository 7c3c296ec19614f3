<script lang="ts">
  import { clockText } from '@shared/play/clock';
  import type { RecordLine } from '@shared/records/records';
  import { lineName } from '@shared/wording/game-name';
  import { groupDigits } from '@shared/words';
  import Choice from '../../../ui/Choice.svelte';

  const { lines }: { lines: readonly RecordLine[] } = $props();

  let help: 'clean' | 'helped' = $derived(
    lines.length > 0 && !lines.some(({ clean }) => clean) ? 'helped' : 'clean',
  );
  const rows = $derived(
    lines.flatMap(({ [help]: times, ...line }) => (times ? [{ name: lineName(line), ...times }] : [])),
  );
</script>

<Choice label="Wins" names={{ clean: 'On your own', helped: 'With help' }} bind:value={help} />
{#if rows.length === 0}
  <p class="soft">
    No wins {help === 'clean' ? 'on your own' : 'with help'} yet. Your times will show here.
  </p>
{:else}
  <table class="ruled">
    <thead class="soft">
      <tr>
        {#each ['Board', 'Won', 'Best', 'Average', 'Latest'] as heading (heading)}<th scope="col">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, won, bestMs, averageMs, latestMs } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td>{groupDigits(won)}</td>
          {#each [bestMs, averageMs, latestMs] as time, at (at)}<td>{clockText(time)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  tr > :global(* + *) {
    padding-block: var(--gap-tight);
    text-align: right;
  }
</style>
