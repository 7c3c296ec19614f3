<!-- @component Goes through a reason a step at a time. The whole reason comes before the first and after the last. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  interface Props {
    count: number;
    step: number | undefined;
    onchange: (step: number | undefined) => void;
  }

  const { count, step, onchange }: Props = $props();

  function stepBy(steps: number): void {
    const stop = ((step ?? -1) + steps + count + 1) % (count + 1);
    onchange(stop < count ? stop : undefined);
  }
</script>

<div class="row">
  <button class="small icon" aria-label="Previous step" onclick={() => stepBy(-1)}><ChevronLeft /></button>
  <span class="soft">{step === undefined ? 'Steps' : `${step + 1} of ${count}`}</span>
  <button class="small icon" aria-label="Next step" onclick={() => stepBy(1)}><ChevronRight /></button>
</div>

<style>
  span {
    min-width: 2.8rem;
    text-align: center;
  }
</style>
