<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { KIND_NAMES } from '@shared/board/rules';
  import { gameToReturnTo } from '@shared/library/keeping';
  import { HOW_TO_SPOT, kindsFor } from '@shared/journey/guide';
  import { TECHNIQUE_DESCRIPTIONS, TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { hintWords } from '@shared/hint/words/hint';
  import Rule from '../../../board/Rule.svelte';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import Choice from '../../../ui/Choice.svelte';
  import ReasonSteps from '../../../ui/ReasonSteps.svelte';
  import PageHeading from '../PageHeading.svelte';
  import Example from './Example.svelte';
  import TechniqueList from './TechniqueList.svelte';

  const { ask, current, settings, shell, opener } = useServices();

  const { technique, kind } = $derived(shell.topic);
  const name = $derived(TECHNIQUE_NAMES[technique]);
  const query = new Query(ask, 'example').follow(() => shell.topic);
  const example = $derived(query.value);
  const words = $derived(
    example && hintWords(example.hint, { names: settings.namesOn(example.attempt.puzzle), seesMarks: true }),
  );
  /** A step belongs to its example, so the next example starts with its whole reason. */
  let stepped: { example: typeof example; step?: number } | undefined = $state.raw();
  const step = $derived(stepped?.example === example ? stepped?.step : undefined);

  $effect(() => void ask('preparePractice', shell.topic));
</script>

<div class="techniques">
  <div class="top">
    <PageHeading title="Techniques">
      {#if current.game.source.kind === 'practice' && !current.solved}
        <button onclick={() => shell.show('play')}>Back to practice</button>
      {/if}
      {#if gameToReturnTo(current.game)}
        <button onclick={() => opener.backToGame()}><Undo />Back to your game</button>
      {/if}
    </PageHeading>
  </div>
  <TechniqueList />
  <div class="picture">
    {#if example}<Example {...example} {step} label="An example of {name}" />{/if}
  </div>
  <div class="stack">
    <section class="card" aria-label="Technique">
      <h3 class="title">{name}</h3>
      <p>{TECHNIQUE_DESCRIPTIONS[technique]}</p>
      <Choice
        label="Kind"
        names={KIND_NAMES}
        values={kindsFor(technique)}
        value={kind}
        onchange={(chosen) => shell.showTechnique(technique, chosen)}
      />
      <Rule of={kind} />
      <button class="primary" onclick={() => opener.open({ practice: shell.topic })}>
        {opener.task.slow ? 'Making a board…' : 'Practise on a fresh board'}
      </button>
    </section>
    <section class="card advice" aria-label="Example">
      <div class="row apart">
        <h3>In this picture</h3>
        {#if words?.steps.length}
          <ReasonSteps
            count={words.steps.length}
            {step}
            onchange={(chosen) => (stepped = { example, step: chosen })}
          />
        {/if}
      </div>
      <p class={{ error: query.error }} aria-live="polite">
        {query.error ?? (step === undefined ? words?.why : words?.steps[step])}
      </p>
    </section>
    <section class="card" aria-label="How to spot it">
      <h3>How to spot it</h3>
      <p>{HOW_TO_SPOT[technique]}</p>
    </section>
  </div>
</div>

<style>
  .techniques {
    --board: calc(100vh - 7.3rem - 2 * var(--page-gap));
    display: grid;
    grid-template-columns: auto minmax(0, var(--board)) clamp(19rem, 28vw, 27rem);
    align-items: start;
    justify-content: center;
    gap: var(--gap) var(--page-gap);
    padding: var(--page-gap);
  }

  .top {
    grid-column: 1 / -1;
  }

  .picture {
    aspect-ratio: 1;
  }

  @media (width < 1160px) {
    .techniques {
      --board: max(16rem, 100vh - 9.5rem - 2 * var(--page-gap));
      grid-template-columns: minmax(0, var(--board)) minmax(21.5rem, 1fr);
    }

    /* The words are longer than a small window, and they are about the picture. */
    .picture {
      position: sticky;
      top: var(--page-gap);
    }
  }

  @media (width < 600px) {
    .techniques {
      grid-template-columns: minmax(0, 1fr);
    }

    .picture {
      position: static;
    }
  }
</style>
