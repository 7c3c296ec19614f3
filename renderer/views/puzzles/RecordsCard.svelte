<script lang="ts">
  import { clockText } from '@shared/play/clock';
  import { lineName } from '@shared/wording/game-name';
  import type { RecordLine } from '@shared/records/records';
  import { useServices } from '../../state/services';

  const { lines, error }: { lines?: readonly RecordLine[]; error?: string } = $props();
  const { shell } = useServices();

  const MOST_SHOWN = 4;
  /** The boards that the player wins most. */
  const best = $derived(
    lines
      ?.flatMap(({ clean, ...line }) => (clean ? { name: lineName(line), ...clean } : []))
      .toSorted((a, b) => b.won - a.won)
      .slice(0, MOST_SHOWN),
  );
</script>

<section class="card" aria-label="Records">
  <div class="row apart">
    <h2>Best times</h2>
    <button class="link" onclick={() => shell.showPuzzles('progress')}>Your progress</button>
  </div>
  {#if error}
    <p class="error">{error}</p>
  {:else if best?.length === 0}
    <p class="soft">
      {lines?.length ? 'No wins on your own yet.' : 'No wins yet.'} Your best times will show here.
    </p>
  {:else if best}
    <dl class="stack tight">
      {#each best as { name, bestMs } (name)}
        <div class="row apart">
          <dt class="soft">{name}</dt>
          <dd class="digits"><strong>{clockText(bestMs)}</strong></dd>
        </div>
      {/each}
    </dl>
  {/if}
</section>
