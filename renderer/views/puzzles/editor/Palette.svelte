<!-- @component A colour for each region that the board needs. Those on the board already are ticked. -->
<script lang="ts">
  import { COLOUR_NAMES } from '@shared/board/colours';
  import { regionLetter } from '@shared/board/names';
  import { capitalise } from '@shared/words';
  import { paintOf } from '../../../board/drawing';
  import { useServices } from '../../../state/services';
  import type { Brush } from './brush.svelte';

  const { brush }: { brush: Brush } = $props();
  const { editor, settings } = useServices();

  /** Even a small board is offered these, from yellow to red. */
  const PLAIN_COLOURS = 8;

  const used = $derived(new Set(editor.position.regions?.map));
  const regions = $derived(
    [...COLOUR_NAMES.keys()].filter(
      (region) =>
        region < Math.max(editor.size, PLAIN_COLOURS) || used.has(region) || region === brush.region,
    ),
  );
</script>

<div class="row" role="radiogroup" aria-label="Colour">
  {#each regions as region (region)}
    {const name = $derived(capitalise(COLOUR_NAMES[region]))}
    <label class="pick" title={name} style:background={paintOf(COLOUR_NAMES[region])}>
      <input
        type="radio"
        name="colour"
        aria-label={name}
        checked={region === brush.region}
        onchange={() => (brush.region = region)}
      />
      <span aria-hidden="true">
        {settings.chosen.regionLetters ? regionLetter(region) : used.has(region) ? '✓' : ''}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    padding: 0.2rem;
  }

  label {
    width: clamp(1.8rem, 3vw, 2.15rem);
    aspect-ratio: 1;
    border: 1px solid var(--border);
    border-radius: 0.45rem;
    color: var(--border);
    font-weight: 650;
    forced-color-adjust: none;
  }

  label:has(:checked) {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--accent);
  }

  label input[type='radio'] {
    outline-offset: 5px;
  }
</style>
