<!-- @component The level and size of new puzzles. In a form, a size that is out of range holds it back. -->
<script lang="ts">
  import { GRADE_NAMES, LEVELS, levelsFor, sizesFor } from '@shared/deduce/level';
  import type { PuzzleSpec } from '@shared/generate/spec';
  import Choice from './Choice.svelte';
  import SizeStepper from './SizeStepper.svelte';

  let { spec = $bindable() }: { spec: PuzzleSpec } = $props();
  const offered = $derived(levelsFor(spec.kind, spec.size));
</script>

<Choice
  label="Level"
  options={LEVELS.map((value) => ({ value, name: GRADE_NAMES[value], disabled: !offered.includes(value) }))}
  value={spec.level}
  onchange={(level) => (spec = { ...spec, level })}
/>
<SizeStepper size={spec.size} {...sizesFor(spec.kind)} onchange={(size) => (spec = { ...spec, size })} />
