<!-- @component What a journey board is for: its lesson, or else its chapter's tip. -->
<script lang="ts">
  import { kindOf } from '@shared/board/rules';
  import { lessonAbout, lessonText } from '@shared/journey/lessons';
  import { chapterName, stepOf } from '@shared/journey/steps';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { useServices } from '../../state/services';

  const { current, opener, shell } = useServices();

  const { puzzle, names } = $derived(current);
  const lesson = $derived(lessonAbout(puzzle));
  const chapter = $derived(stepOf(puzzle)?.chapter);
</script>

{#if lesson}
  <section class="card accent" aria-label="Lesson">
    <div class="row apart">
      <h2>{lesson.title}</h2>
      <button class="link" onclick={() => opener.next()}>Skip</button>
    </div>
    <p>{lessonText(lesson, puzzle, names)}</p>
    {#if chapter}<p class="soft chapter">{chapterName(chapter)}</p>{/if}
  </section>
{:else if chapter}
  <section class="card" aria-label="Chapter">
    <h2>{chapterName(chapter)}</h2>
    <p>{chapter.tip}</p>
    <div class="row">
      <button class="link" onclick={() => shell.showTechnique(chapter.technique, kindOf(puzzle))}>
        More on {TECHNIQUE_NAMES[chapter.technique]}
      </button>
    </div>
  </section>
{/if}

<style>
  @media (height < 560px) {
    .chapter {
      display: none;
    }
  }
</style>
