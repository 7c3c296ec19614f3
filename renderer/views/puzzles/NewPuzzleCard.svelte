<script lang="ts">
  import { KIND_NAMES, KINDS } from '@shared/board/rules';
  import { LEVEL_DESCRIPTIONS } from '@shared/deduce/level';
  import Rule from '../../board/Rule.svelte';
  import { ANY_DESIGN } from '@shared/design/offers';
  import { nearestSpec } from '@shared/generate/spec';
  import { useServices } from '../../state/services';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';

  const { settings, opener } = useServices();
  const { kind, level } = $derived(settings.spec);
  const designed = $derived(nearestSpec({ ...settings.spec, design: ANY_DESIGN }));
  const spec = $derived(settings.chosen.puzzleDesigned ? designed : settings.spec);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if ((event.target as HTMLFormElement).checkValidity()) void opener.open({ spec });
  }
</script>

<section class="card" aria-label="New puzzle">
  <div class="grid near kinds" role="radiogroup" aria-label="Kind">
    {#each KINDS as each (each)}
      <label class={['pick option', { selected: each === kind }]}>
        <input
          type="radio"
          name="kind"
          checked={each === kind}
          onchange={() => (settings.spec = { ...settings.spec, kind: each })}
        />
        <Rule of={each}><strong class="heading">{KIND_NAMES[each]}</strong></Rule>
      </label>
    {/each}
  </div>
  <form class="row loose" novalidate {onsubmit}>
    <PuzzleChoice bind:spec={() => settings.spec, (chosen) => (settings.spec = chosen)} />
    <label class="tight">
      <input
        type="checkbox"
        checked={spec.design !== undefined}
        disabled={designed.design === undefined}
        onchange={({ currentTarget }) => settings.choose({ puzzleDesigned: currentTarget.checked })}
      />
      With a picture
    </label>
    <p class="soft note">{LEVEL_DESCRIPTIONS[kind][level]}</p>
    <button type="submit" class="primary">New puzzle</button>
  </form>
</section>

<style>
  .kinds {
    --columns: 3;
    --reach: 3.5rem;
  }

  .kinds label {
    justify-content: start;
    padding: 0.55rem;
  }

  form p {
    flex: 1 10rem;
  }

  @media (width < 780px) {
    .kinds {
      --columns: 1;
    }
  }
</style>
