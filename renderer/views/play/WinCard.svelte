<script lang="ts">
  import { isEmpty, solutionOf } from '@shared/board/position';
  import { clockText } from '@shared/game/clock';
  import { groupDigits } from '@shared/words';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Achievements from './Achievements.svelte';
  import { nextGames } from './next-games';

  const { revealed }: { revealed: boolean } = $props();
  const services = useServices();
  const { ask, current } = services;

  const numbering = new Query(ask, 'numberWin');
  if (isEmpty(current.puzzle)) void numbering.run(solutionOf(current.position.queens));

  const win = $derived(current.game.win);
  const fresh = $derived(current.winningMarks === current.marks);
  const time = $derived.by(() => {
    if (revealed) return 'Undo takes you back to your own board.';
    if (!win) return 'Every row has its queen, and no two share a lane.';
    const help = win.helped ? 'with help' : 'all on your own';
    return `${fresh ? 'You took' : 'Your first win took'} ${clockText(win.elapsedMs)}, ${help}.`;
  });
</script>

<section class="card accent" aria-label="Result">
  <h2 class="figure">{revealed || !win ? 'A solution' : 'Solved!'}</h2>
  <p>
    {time}
    {#if numbering.value}
      This is <strong>
        No. {groupDigits(numbering.value.number)} of {groupDigits(numbering.value.total)}
      </strong>.
    {/if}
  </p>
  {#if !revealed && win}<Achievements {win} {fresh} />{/if}
  <div class="row">
    {#each nextGames(services) as [label, take], at (at)}
      <button class={['small', { primary: at === 0 }]} onclick={take}>{label}</button>
    {/each}
  </div>
</section>

<style>
  section {
    animation: arrive 0.4s ease-out;
  }

  h2 {
    font-size: 1.7rem;
  }

  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }
</style>
