<!-- @component Starts a game from a solution, with some of its queens kept. -->
<script lang="ts">
  import { freshAttempt } from '@shared/board/attempt';
  import { queensOf, type Position, type Solution } from '@shared/board/position';
  import { hasSquare } from '@shared/board/square';
  import { seededRandom, shuffled } from '@shared/generate/random';
  import { plural } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import Queens from '../../board/Queens.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    solution: Solution;
    /** Its fixed queens are the first queens to be kept. */
    position: Position;
    onclose: () => void;
  }

  const { solution, position, onclose }: Props = $props();
  const { opener } = useServices();

  const size = $derived(solution.length);
  let seed = $state(crypto.randomUUID());
  // A board that is already full has to give some queens up.
  let keep = $derived(
    Math.max(Math.floor(size / 2), position.queens.length < size ? position.queens.length : 0),
  );

  const kept = $derived.by(() => {
    const queens = shuffled(queensOf(solution), seededRandom(seed));
    const fixed = queens.filter((queen) => hasSquare(position.queens, queen));
    return [...new Set([...fixed, ...queens])].slice(0, keep);
  });

  function play(): void {
    void opener.open({ board: freshAttempt({ ...position, queens: kept }), from: 'solution' });
  }
</script>

<Dialog title="Play from here" width={26} {onclose}>
  <div class="fixed picture">
    <Board {position}><Queens squares={kept} look="given" /></Board>
  </div>
  <label>
    <span class="digits">Keep {plural(keep, 'queen')}</span>
    <input class="grow" type="range" min="0" max={size - 1} aria-label="Queens to keep" bind:value={keep} />
  </label>
  <p class="soft">You have seen one answer, so this game counts as helped.</p>
  {#snippet actions()}
    <button onclick={() => (seed = crypto.randomUUID())}>Keep others</button>
    <button class="primary" onclick={play}>Play</button>
  {/snippet}
</Dialog>

<style>
  .picture {
    height: clamp(8rem, 100vh - 20rem, 20rem);
  }

  span {
    width: 8rem;
    font-weight: 550;
  }
</style>
