<script lang="ts">
  import type { Counted } from '@shared/requests/gallery';
  import { groupDigits, plural } from '@shared/words';
  import { useServices } from '../../state/services';
  import type { Collection } from './collection';

  const { collection, size, whole }: { collection: Collection; size: number; whole?: Counted } = $props();
  const { opener } = useServices();

  const { families, solutions } = $derived(collection);

  function share(found: number, all: number | undefined, one: string, many?: string): string {
    return all ? `${groupDigits(found)} of ${plural(all, one, many)}` : plural(found, one, many);
  }
</script>

<section class="card tight fixed" aria-label="Your collection">
  <div class="row apart">
    <h2>Your collection</h2>
    <button class="link" aria-label="Play to collect solutions" onclick={() => opener.free(size)}>
      Play
    </button>
  </div>
  {#if whole?.families}
    <progress aria-label="Families found" value={families.size} max={whole.families}></progress>
  {/if}
  <p>
    {share(families.size, whole?.families, 'family', 'families')}
    <span class="soft note block">
      {solutions.size > 0
        ? share(solutions.size, whole?.total, 'solution')
        : 'Fill an empty board without help to collect its solution.'}
    </span>
  </p>
</section>

<style>
  @media (height < 680px) {
    section {
      gap: var(--gap-hair);
    }

    progress,
    span {
      display: none;
    }
  }
</style>
