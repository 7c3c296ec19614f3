<script lang="ts">
  import { upNext } from '@shared/library/journey';
  import type { Records } from '@shared/records/records';
  import { CHAPTERS } from '@shared/journey/chapters';
  import { chapterName } from '@shared/journey/steps';
  import { useServices } from '../../../state/services';
  import Progress from './Progress.svelte';
  import Strip from './Strip.svelte';

  const { records }: { records?: Records } = $props();
  const { current, shell } = useServices();

  const wins = $derived(records?.journey);
  const next = $derived(records && upNext(records, current.puzzle));
  const chapter = $derived(next?.chapter ?? CHAPTERS[wins ? CHAPTERS.length - 1 : 0]);
</script>

<section class="card" aria-label="Journey">
  <div class="row loose">
    <h2>Journey</h2>
    <p class="soft fill">{wins && (next ? chapterName(chapter) : 'Every chapter is complete')}</p>
    {#if wins}<Progress won={wins.length} />{/if}
    <button class="small" onclick={() => shell.showPuzzles('journey')}>All chapters</button>
  </div>
  <Strip {chapter} wins={wins ?? []} {next} drawn={wins !== undefined} />
</section>
