<script lang="ts">
  import { useServices } from '../../state/services';

  const { current, dailies, settings, opener } = useServices();

  function answer(start?: () => unknown): void {
    settings.choose({ lessonOffered: true });
    start?.();
  }

  // Whoever has won a board needs no welcome.
  $effect(() => {
    if (current.game.win) answer();
  });
</script>

{#if current.game.source.kind === 'free'}
  <section class="card accent" aria-label="Welcome">
    <div class="row apart">
      <h2>Welcome</h2>
      <button class="link" onclick={() => answer()}>Not now</button>
    </div>
    <p>
      Click a square to place a queen: this board is ready. The journey teaches the puzzles, one trick at a
      time.
    </p>
    <div class="row filled actions">
      <button class="small primary" onclick={() => answer(() => opener.open({ step: 1 }))}>
        Start the journey
      </button>
      <button
        class="small"
        onclick={() => answer(() => opener.open({ daily: { day: dailies.today, warmUp: true } }))}
      >
        Today’s warm-up
      </button>
    </div>
  </section>
{/if}
