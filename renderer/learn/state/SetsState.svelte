<script lang="ts">
  import { LANE_FORMULA, laneIndex } from '@shared/board/lane';
  import type { Frame } from '@shared/learn/frame';
  import { range } from '@shared/range';
  import type { SetName } from '@shared/solver/textbook/search';
  import { signed } from '@shared/words';
  import Entry from './Entry.svelte';

  interface Props {
    sets: Readonly<Record<SetName, readonly number[]>>;
    frame: Frame;
    size: number;
  }

  const { sets, frame, size }: Props = $props();
  const NAMES: readonly SetName[] = ['column', 'diagonal', 'antiDiagonal'];

  const { square, action, rejection } = $derived(frame);
  const clashes = (name: SetName, entry: number): boolean =>
    rejection?.clashes.some(({ lane }) => lane.kind === name && lane.index === entry) ?? false;
</script>

<h2>Lanes taken</h2>
<table style:max-width="{3.4 + 2.6 * size}rem">
  <tbody>
    {#each NAMES as name (name)}
      <tr>
        <th scope="row">{LANE_FORMULA[name]}</th>
        {#each range(size) as at (at)}
          {const entry = $derived(sets[name].at(at))}
          <td>
            {#if entry !== undefined}<Entry value={entry} clashes={clashes(name, entry)} />{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft">
  {#if square && action !== 'solution'}
    {{ place: 'Added', backtrack: 'Given back', reject: 'Looked up' }[action ?? 'place']}:
    <code>
      {NAMES.map((name) => `${LANE_FORMULA[name]} = ${signed(laneIndex(name, square))}`).join(', ')}
    </code>
  {:else}
    {square ? 'Each set has an entry for every queen.' : 'All three sets start empty.'}
  {/if}
</p>

<style>
  th {
    width: 3.4rem;
  }

  p {
    min-height: 1.5rem;
    font-size: 0.93rem;
  }
</style>
