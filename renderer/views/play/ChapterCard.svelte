<!-- @component What to look for on a chapter's puzzles. -->
<script lang="ts">
  import { kindOf } from '@shared/board/rules';
  import { chapterName, stepOf } from '@shared/journey/steps';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { useServices } from '../../state/services';

  const { current, shell } = useServices();

  const { puzzle } = $derived(current);
  const chapter = $derived(stepOf(puzzle)?.chapter);
</script>

{#if chapter}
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
