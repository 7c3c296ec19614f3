<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { KIND_NAMES } from '@shared/board/rules';
  import { upNext, winsIn } from '@shared/library/journey';
  import { CHAPTERS } from '@shared/journey/chapters';
  import { chapterNumber, stepsIn } from '@shared/journey/steps';
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { listOf } from '@shared/words';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import PageHeading from '../PageHeading.svelte';
  import Progress from './Progress.svelte';
  import Strip from './Strip.svelte';

  const { ask, current, shell } = useServices();

  const records = new Query(ask, 'records').follow(() => undefined);
  const wins = $derived(records.value?.journey);
  const next = $derived(records.value && upNext(records.value, current.puzzle));

  /** All the pictures at once would be a wait, so they spread from the current chapter, a frame at a time. */
  let reach = $state(0);
  const middle = $derived(next ? chapterNumber(next.chapter) : 1);
  $effect(() => {
    if (!wins || reach >= CHAPTERS.length) return undefined;
    const frame = requestAnimationFrame(() => reach++);
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class="stack page">
  <div class="top">
    <PageHeading title="Journey">
      {#if wins}<Progress won={wins.length} />{/if}
    </PageHeading>
  </div>
  {#if records.error}<p class="error">{records.error}</p>{/if}
  {#if wins}
    <div class="grid chapters" style:--least="min(100%, 40rem)">
      {#each CHAPTERS as chapter (chapter.title)}
        {const number = $derived(chapterNumber(chapter))}
        {const complete = $derived(winsIn(chapter, wins).length === stepsIn(chapter).length)}
        {const here = $derived(chapter === next?.chapter)}
        <section
          class={['card tight', { accent: here }]}
          aria-label="Chapter {number}"
          {@attach here && ((card) => card.scrollIntoView({ block: 'center' }))}
        >
          <div class="row">
            <span class={['coin', complete ? 'gold' : 'pill']}>
              {#if complete}<Award aria-label="Complete" role="img" />{:else}<strong>{number}</strong>{/if}
            </span>
            <h3>{chapter.title}</h3>
            <p class="soft fill">
              {listOf(chapter.kinds.map((kind) => KIND_NAMES[kind]))} · {GRADE_NAMES[chapter.level]}
            </p>
            <button class="link" onclick={() => shell.showTechnique(chapter.technique, chapter.kinds[0])}>
              {TECHNIQUE_NAMES[chapter.technique]}
            </button>
          </div>
          <Strip {chapter} {wins} {next} drawn={Math.abs(number - middle) < reach} />
        </section>
      {/each}
    </div>
  {/if}
</div>

<style>
  .page {
    max-width: 120rem;
  }

  .top {
    position: sticky;
    top: 0;
    z-index: 1;
    margin-block: -0.5rem;
    padding-block: 0.5rem;
    background: var(--page);
  }

  /* The focus must not come to rest under the heading. */
  .chapters :global(button) {
    scroll-margin-top: 4rem;
  }

  .card {
    padding-block: 0.7rem 0.5rem;
  }
</style>
