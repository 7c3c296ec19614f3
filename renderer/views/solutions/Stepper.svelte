<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { useServices } from '../../state/services';
  import IconButton from '../../ui/IconButton.svelte';

  const { explorer } = useServices();
  const { pages, selection } = $derived(explorer);

  const [atFirst, atLast] = $derived.by(() => {
    const { index, picked } = selection;
    const ends = picked?.listed ? [false, false] : [index === 0, index + 1 === pages.length];
    return pages.list.backwards ? ends.reverse() : ends;
  });
</script>

<div class="line tight">
  <IconButton
    icon={ChevronLeft}
    label="Previous"
    aria-disabled={atFirst}
    onclick={() => selection.step(-1)}
  />
  <IconButton icon={ChevronRight} label="Next" aria-disabled={atLast} onclick={() => selection.step(1)} />
  <IconButton icon={Shuffle} label="Random" onclick={() => selection.pickAtRandom()} />
</div>
