<script lang="ts">
  import { LANE_FORMULA, laneIndex } from '@shared/board/lane';
  import type { Frame } from '@shared/algorithms/frame';
  import type { SetName } from '@shared/solver/textbook/search';
  import { signed } from '@shared/words';
  import Entries from './Entries.svelte';

  interface Props {
    sets: Readonly<Record<SetName, readonly number[]>>;
    frame: Frame;
    size: number;
  }

  const { sets, frame, size }: Props = $props();
  const NAMES: readonly SetName[] = ['column', 'diagonal', 'antiDiagonal'];

  const { square, action, rejection } = $derived(frame);
  const skipped = $derived(rejection !== undefined && rejection.cause !== 'attacked');
  const clashes = $derived(rejection && !skipped ? rejection.clashes : []);
  const lines = $derived(
    NAMES.map((name) => {
      const lane = clashes.find((clash) => clash.lane.kind === name)?.lane;
      return {
        name: LANE_FORMULA[name],
        values: sets[name],
        clash: lane ? sets[name].indexOf(lane.index) : -1,
      };
    }),
  );
</script>

<h2>Lanes taken</h2>
<Entries {lines} {size} />
<p class="soft note">
  {#if skipped}
    Skipped with no look-up: the start rules it out.
  {:else if square && action && action !== 'solution'}
    {{ place: 'Added', backtrack: 'Given back', reject: 'Looked up' }[action]}:
    <code>
      {NAMES.map((name) => `${LANE_FORMULA[name]} = ${signed(laneIndex(name, square))}`).join(', ')}
    </code>
  {:else}
    {square ? 'Each set has an entry for every queen.' : 'All three sets start empty.'}
  {/if}
</p>

<style>
  p {
    min-height: 1.5rem;
  }
</style>
