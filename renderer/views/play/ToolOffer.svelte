<!-- @component Offers the Cross tool on the first coloured board, where a player of other queens games expects it. -->
<script lang="ts">
  import { lessonOf } from '@shared/play/saved-game';
  import { useServices } from '../../state/services';

  const { current, hand, settings } = useServices();

  const { id, source } = $derived(current.game);
  const { tool, toolOfferedIn } = $derived(settings.chosen);
  const due = $derived(!tool && current.puzzle.regions && !lessonOf(source) && !current.solved);

  $effect(() => {
    if (due && !toolOfferedIn) settings.choose({ toolOfferedIn: id });
  });

  function choose(tool: 'queen' | 'cross'): void {
    hand.tool = tool;
    settings.choose({ tool });
  }
</script>

{#if due && toolOfferedIn === id}
  <section class="card" aria-label="Your clicks">
    <p>Do you like one click for a cross, and two for a queen? The Cross tool plays that way.</p>
    <div class="row actions">
      <button class="small" onclick={() => choose('cross')}>Use Cross</button>
      <button class="small" onclick={() => choose('queen')}>Keep Queen</button>
    </div>
  </section>
{/if}
