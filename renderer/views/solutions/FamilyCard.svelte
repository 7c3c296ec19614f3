<script lang="ts">
  import { compareSolutions, solvedPosition, type Solution } from '@shared/board/position';
  import { familyOf, SYMMETRIES, turnSolution, type Symmetry } from '@shared/board/symmetry';
  import { groupDigits } from '@shared/words';
  import { untrack } from 'svelte';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { useServices } from '../../state/services';
  import Failure from '../../ui/Failure.svelte';
  import Working from '../../ui/Working.svelte';
  import { FamilyNumbers } from './family-numbers.svelte';

  const { ask, explorer } = useServices();

  const NAMES: Record<Symmetry, string> = {
    identity: 'This one',
    quarterTurn: 'Turned right',
    halfTurn: 'Turned half way round',
    threeQuarterTurn: 'Turned left',
    mirror: 'Mirrored left to right',
    flip: 'Mirrored top to bottom',
    transpose: 'Mirrored in the falling diagonal',
    antiTranspose: 'Mirrored in the rising diagonal',
  };

  const { solution: selected, picked } = $derived(explorer.selection);
  const total = $derived(explorer.census.whole?.total);

  // The same array for as long as the selection stays in the family, or is on its way: buttons keep the focus.
  let shown: readonly Solution[] = [];
  const family = $derived.by(() => {
    const sameSize = shown.at(0)?.length === explorer.position.size;
    if (!selected) return sameSize ? shown : (shown = []);
    return shown.some((member) => String(member) === String(selected)) ? shown : (shown = familyOf(selected));
  });
  const numbering = $derived(new FamilyNumbers(ask, family, total));
  $effect(() => numbering.start());

  // A member that was chosen before its number came gets it now.
  $effect(() => {
    if (!picked || picked.number) return;
    const number =
      numbering.numbers[family.findIndex((member) => String(member) === String(picked.solution))];
    if (number) untrack(() => explorer.selection.numberPicked(number));
  });

  /** A long number drops its sign, and may break after a comma. */
  function tagOf(number: number, most: number): string {
    return (most < 1e6 ? '#' : '') + groupDigits(number).replaceAll(',', ',\u200b');
  }

  function relationOf(member: Solution): Symmetry | undefined {
    return SYMMETRIES.find(
      (each) => selected && compareSolutions(turnSolution(selected, each), member) === 0,
    );
  }
</script>

<section class="card" aria-label="Its rotations and mirrors">
  <h2>Its rotations and mirrors</h2>
  {#if numbering.query.error}
    <Failure error={numbering.query.error} onretry={() => numbering.number()} />
  {/if}
  {#if numbering.query.slow}
    <Working stopLabel="Stop finding numbers" onstop={() => numbering.query.cancel()}>
      <p class="soft note">Finding their numbers…</p>
    </Working>
  {/if}
  <ul class={['grid', { stale: !selected }]}>
    {#each family as member, at (at)}
      {const relation = $derived(relationOf(member))}
      {const number = $derived(numbering.numbers[at])}
      {const name = $derived(relation ? NAMES[relation] : 'Solution')}
      <li>
        <button
          class={['option', relation === 'identity' ? 'selected' : 'soft']}
          title={name}
          aria-label={number ? `${name}, #${groupDigits(number)}` : name}
          aria-current={relation === 'identity'}
          onclick={() => explorer.selection.visit(member, number)}
        >
          <Thumbnail position={solvedPosition(member)} />
          {#if total}<span>{number ? tagOf(number, total) : '…'}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    --columns: 4;
    gap: 0;
    margin: -0.15rem;
  }

  .stale {
    visibility: hidden;
  }

  button {
    display: block;
    width: 100%;
    padding: 0.15rem;
    border-width: 1px;
    border-radius: 0.4rem;
    outline-offset: -1px;
    text-align: left;
  }

  span {
    display: block;
    padding-top: 0.2rem;
    font-size: var(--font-tiny);
    font-weight: 450;
    line-height: 1.2;
    white-space: normal;
  }
</style>
