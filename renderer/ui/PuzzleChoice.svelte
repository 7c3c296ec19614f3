<!-- @component The level and size of new puzzles. In a form, a size that is out of range holds it back. -->
<script lang="ts">
  import { GRADE_NAMES, LEVELS, levelsFor, sizesFor, type Level } from '@shared/deduce/level';
  import type { PuzzleSpec } from '@shared/generate/spec';
  import Choice from './Choice.svelte';
  import SizeStepper from './SizeStepper.svelte';

  let { spec = $bindable() }: { spec: PuzzleSpec } = $props();
</script>

<Choice
  label="Level"
  names={GRADE_NAMES}
  values={LEVELS}
  disabled={(level: Level) => !levelsFor(spec.kind, spec.size).includes(level)}
  value={spec.level}
  onchange={(level) => (spec = { ...spec, level })}
/>
<SizeStepper size={spec.size} {...sizesFor(spec.kind)} onchange={(size) => (spec = { ...spec, size })} />
