<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { useServices } from '../../state/services';

  const { explorer } = useServices();
  const { pages, selection } = $derived(explorer);

  const [atFirst, atLast] = $derived.by(() => {
    const { index, picked } = selection;
    const ends = picked?.listed ? [false, false] : [index === 0, index + 1 === pages.length];
    return pages.list.backwards ? ends.reverse() : ends;
  });
</script>

<div class="line tight">
  <button
    class="small icon"
    title="Previous"
    aria-label="Previous"
    aria-disabled={atFirst}
    onclick={() => selection.step(-1)}
  >
    <ChevronLeft />
  </button>
  <button
    class="small icon"
    title="Next"
    aria-label="Next"
    aria-disabled={atLast}
    onclick={() => selection.step(1)}
  >
    <ChevronRight />
  </button>
  <button class="small icon" title="Random" aria-label="Random" onclick={() => selection.pickAtRandom()}>
    <Shuffle />
  </button>
</div>
