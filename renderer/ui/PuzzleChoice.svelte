<!-- @component The level and size of new puzzles. In a form, a size that is out of range holds it back. -->
<script lang="ts">
  import { GRADE_NAMES, LEVELS, levelsFor, sizesFor } from '@shared/deduce/level';
  import type { Order } from '@shared/generate/spec';
  import Choice from './Choice.svelte';
  import SizeStepper from './SizeStepper.svelte';

  let { order = $bindable() }: { order: Order } = $props();
  const offered = $derived(levelsFor(order.kind, order.size));
</script>

<Choice
  label="Level"
  options={LEVELS.map((value) => ({ value, name: GRADE_NAMES[value], disabled: !offered.includes(value) }))}
  value={order.level}
  onchange={(level) => (order = { ...order, level })}
/>
<SizeStepper size={order.size} {...sizesFor(order.kind)} onchange={(size) => (order = { ...order, size })} />
