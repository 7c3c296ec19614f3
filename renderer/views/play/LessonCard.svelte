<!-- @component A lesson's step: what the board shows, and how to act on it with the tool in hand. -->
<script lang="ts">
  import { patternOf } from '@shared/deduce/evidence';
  import { patternWords } from '@shared/hint/words/reasons';
  import type { Lesson } from '@shared/journey/chapters';
  import type { Guidance } from '@shared/journey/guidance';
  import { guidanceText } from '@shared/journey/guidance-words';
  import { listOf } from '@shared/words';
  import { useServices } from '../../state/services';
  import ReasonSteps from '../../ui/ReasonSteps.svelte';
  import { shortWindow } from '../../ui/short-window';

  const { lesson, guidance }: { lesson: Lesson; guidance: Guidance } = $props();
  const { current, hand, opener, tutor } = useServices();

  const { names } = $derived(current);
  const { number, wrongQueen, wrongCross } = $derived(guidance);
  const step = $derived(wrongQueen || wrongCross ? undefined : guidance.step);
  const pattern = $derived(step && patternOf(step));
  const ways = $derived(pattern ? patternWords(pattern, { names, seesMarks: true }).steps : []);

  function task(): string {
    const cycles = hand.tool === 'cross';
    if (hand.tool === 'pencil') return 'Choose the Queen or the Cross tool to go on.';
    if (wrongQueen) return 'Take back the marked queen: click her, or press Enter on her.';
    if (wrongCross) return 'Click the cross, or press Enter on it, to make it a queen.';
    if (!step) return 'Hint is there if you need it.';
    if (step.action === 'place')
      return cycles ? 'Click it twice, or press Enter twice on it.' : 'Click it, or press Enter on it.';
    return cycles
      ? 'Fill in each dotted cross: click it once, or press X on it.'
      : 'Fill in each dotted cross: right-click it, press X on it, or use the Cross tool.';
  }
</script>

<section class="card accent" aria-label="Lesson">
  <div class="line apart">
    <h2>{lesson.title}</h2>
    <button class="link" onclick={() => opener.next()}>Skip</button>
  </div>
  {#if step && number === 1}<p>{lesson.opening}</p>{/if}
  <!-- Read out whole, though only a few words may have changed. -->
  <div class="stack tight" aria-atomic="true">
    <p>{tutor.way === undefined ? guidanceText(guidance, names) : ways[tutor.way]}</p>
    <p><strong>{task()}</strong></p>
    {#if step}<p class="unseen">Go to {listOf(step.squares.map(names.square))}.</p>{/if}
  </div>
  {#if ways.length > 0}
    <div class="line apart">
      <p class="soft">See each way</p>
      <ReasonSteps count={ways.length} step={tutor.way} onchange={(way) => (tutor.way = way)} />
    </div>
  {:else if step && !shortWindow.current}<p class="soft note">Step {number} of {lesson.steps.length}</p>{/if}
</section>
