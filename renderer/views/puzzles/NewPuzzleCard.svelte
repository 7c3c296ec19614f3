<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { KIND_NAMES, KINDS, type Kind } from '@shared/board/rules';
  import { allSquares } from '@shared/board/square';
  import { LEVEL_DESCRIPTIONS } from '@shared/deduce/level';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { useServices } from '../../state/services';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';

  const { settings, opener } = useServices();
  const { kind, level } = $derived(settings.spec);

  /** Only an illustration: a digit is a region, and # a blocked square. */
  function pictured(kind: Kind, drawn: string): Position {
    const symbols = drawn.replaceAll(' ', '');
    const blocked = allSquares(6).filter((_, at) => symbols[at] === '#');
    return {
      size: 6,
      queens: [],
      blocked,
      regions: kind === 'classic' ? undefined : { kind, map: Array.from(symbols, Number) },
    };
  }

  const CARDS: Record<Kind, [text: string, picture: string]> = {
    classic: ['Blocked squares and long diagonals', '#...## #....# ..#... ...#.. #....# ##...#'],
    regions: ['A queen for each colour', '001112 031122 033322 044352 444355 445555'],
    'no-touching': ['Colours, and short diagonals', '000112 003112 433312 443222 445552 444555'],
  };

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if ((event.target as HTMLFormElement).checkValidity()) void opener.open({ spec: settings.spec });
  }
</script>

<section class="card" aria-label="New puzzle">
  <div class="kinds" role="radiogroup" aria-label="Kind">
    {#each KINDS as each (each)}
      <label class={['pick option', { selected: each === kind }]}>
        <input
          type="radio"
          name="kind"
          checked={each === kind}
          onchange={() => (settings.spec = { ...settings.spec, kind: each })}
        />
        <span class="fixed picture"><Thumbnail position={pictured(each, CARDS[each][1])} /></span>
        <span>
          <strong class="block heading">{KIND_NAMES[each]}</strong> <span class="soft">{CARDS[each][0]}</span>
        </span>
      </label>
    {/each}
  </div>
  <form class="row loose" novalidate {onsubmit}>
    <PuzzleChoice bind:spec={() => settings.spec, (spec) => (settings.spec = spec)} />
    <p class="soft note">{LEVEL_DESCRIPTIONS[kind][level]}</p>
    <button type="submit" class="primary">New puzzle</button>
  </form>
</section>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: var(--gap-near);
  }

  label {
    justify-content: start;
    gap: var(--gap);
    padding: 0.55rem;
    line-height: 1.3;
  }

  .picture {
    width: 33%;
  }

  form p {
    flex: 1 10rem;
  }
</style>
