<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { clockText } from '@shared/game/clock';
  import { makeId } from '@shared/puzzle/id';
  import { range } from '@shared/range';
  import { useServices } from '../../state/services';
  import CommandButton from '../../ui/CommandButton.svelte';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import { gameDetail, gameName } from '@shared/game/game-name';
  import { useCommands } from '../../state/run-command';

  const { current, settings, starter, shell } = useServices();
  const run = useCommands();
  const { clock } = current;

  const source = $derived(current.game.source);
  const placed = $derived(current.position.queens.length);
</script>

<section class="card" aria-label="Game">
  <div class="top">
    <div class="name">
      <h2 title={gameName(source)}>{gameName(source)}</h2>
      {#if source.kind === 'free'}
        <SizeStepper size={current.size} onchange={(size) => starter.free(size)} />
      {:else}
        <p class="soft">{gameDetail(current.size, current.game.rating)}</p>
      {/if}
    </div>
    {#if settings.chosen.showClock}
      <span class="figure" role="timer" aria-label="Time">
        {clockText(current.game.win?.elapsedMs ?? clock.seconds * 1000)}
      </span>
    {/if}
    <CommandButton
      command="pause"
      {run}
      class="icon"
      label={current.paused ? 'Resume the clock' : 'Pause'}
      disabled={!current.timed}
    >
      {#if current.paused}<Play />{:else}<Pause />{/if}
    </CommandButton>
  </div>
  <div class="pips" aria-hidden="true">
    {#each range(current.size) as pip (pip)}<i class={{ placed: pip < placed }}></i>{/each}
  </div>
  <div class="row apart soft">
    <p>{placed} of {current.size} {current.size === 1 ? 'queen' : 'queens'}</p>
    {#if source.kind !== 'free'}
      <div class="row">
        {#if current.game.rating}
          <button class="link" onclick={() => shell.copy(makeId(current.puzzle), 'Puzzle ID')}>
            Copy ID
          </button>
        {/if}
        <button class="link" onclick={() => starter.free(current.size)}>Free play</button>
      </div>
    {/if}
  </div>
</section>

<style>
  .top {
    display: flex;
    align-items: start;
    gap: 0.6rem;
  }

  .name {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .pips {
    display: flex;
    gap: min(0.25rem, 0.8%);
  }

  i {
    flex: 1;
    height: 0.43rem;
    border-radius: 1rem;
    background: var(--rule);
    transition: background 0.15s;
    forced-color-adjust: none;
  }

  .placed {
    background: var(--accent);
  }
</style>
