<script lang="ts">
  import { TECHNIQUE_NAMES, TECHNIQUES, type Technique } from '@shared/deduce/technique';
  import { useServices } from '../../../state/services';

  const { shell } = useServices();

  const GISTS: Record<Technique, string> = {
    'last-square': 'Only one place is left',
    confined: 'A region within a line',
    crossfire: 'A square that attacks too much',
    'two-into-two': 'Two queens fill two lines',
    'three-into-three': 'The same, with three or four',
    'linked-pairs': 'Attacked either way',
    'what-if': 'Follow a guess until it fails',
  };
</script>

<nav class="stack tight" aria-label="Techniques">
  {#each TECHNIQUES as technique (technique)}
    {const chosen = $derived(technique === shell.topic.technique)}
    <button
      class="quiet"
      aria-pressed={chosen}
      data-home={chosen ? '' : undefined}
      onclick={() => shell.showTechnique(technique)}
    >
      <strong>{TECHNIQUE_NAMES[technique]}</strong>
      <span class="note">{GISTS[technique]}</span>
    </button>
  {/each}
</nav>

<style>
  button {
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding-block: 0.6rem;
  }

  [aria-pressed='false'] strong {
    color: var(--text);
  }

  span {
    font-weight: 400;
  }

  @media (width < 1160px) {
    nav {
      flex-flow: row wrap;
      grid-column: 1 / -1;
      gap: 0;
    }

    button {
      flex: auto;
      align-items: center;
      min-height: 2.1rem;
      padding: 0 0.25rem;
      font-size: min(1rem, 1.9vw);
    }

    span {
      display: none;
    }
  }
</style>
