<!-- @component The size and level of new puzzles. -->
<script lang="ts">
  import { GRADE_NAMES, LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, type Level } from '@shared/puzzle/level';
  import type { Preferences } from '@shared/preferences';
  import Choice from './Choice.svelte';
  import SizeStepper from './SizeStepper.svelte';

  const { chosen, onchange }: { chosen: Preferences; onchange: (changes: Partial<Preferences>) => void } =
    $props();

  const NEEDS: Record<Level, string> = {
    easy: 'Some row or column always has just one open square.',
    medium: 'Rule out squares that would leave a row or column empty.',
    hard: 'Look one or two forced queens ahead.',
    expert: 'Follow chains of up to six forced queens.',
  };
</script>

<Choice
  label="Level"
  options={LEVELS.map((value) => ({ value, name: GRADE_NAMES[value] }))}
  value={chosen.puzzleLevel}
  onchange={(puzzleLevel) => onchange({ puzzleLevel })}
/>
<p class="soft">{NEEDS[chosen.puzzleLevel]}</p>
<div class="size">
  <span aria-hidden="true">Size</span>
  <SizeStepper
    size={chosen.puzzleSize}
    least={MIN_PUZZLE_SIZE}
    most={MAX_PUZZLE_SIZE}
    onchange={(puzzleSize) => onchange({ puzzleSize })}
  />
</div>

<style>
  p {
    min-height: 2lh;
  }

  .size {
    display: grid;
    grid-template-columns: 1fr min-content;
    align-items: baseline;
  }
</style>
