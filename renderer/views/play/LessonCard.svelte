<script lang="ts">
  import { lessonAbout, LESSONS } from '@shared/journey/lessons';
  import { useServices } from '../../state/services';

  const { index }: { index: number } = $props();
  const { current, starter, shell } = useServices();
  const lesson = $derived(lessonAbout(current.puzzle, index));
</script>

{#if lesson}
  <section class="card accent" aria-label="Lesson">
    <h2>{lesson.title}</h2>
    <p>{lesson.text}</p>
    <div class="row">
      {#if index + 1 < LESSONS.length}
        <button class="small" onclick={() => starter.lesson(index + 1)}>Next board</button>
      {/if}
      <button class="small quiet" onclick={() => shell.showPuzzles()}>Skip the lesson</button>
    </div>
  </section>
{/if}
