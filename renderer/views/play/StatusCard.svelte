<script lang="ts">
  import { clockText } from '@shared/play/clock';
  import { gameDetail, gameName } from '@shared/wording/game-name';
  import { isExercise } from '@shared/play/saved-game';
  import { range } from '@shared/range';
  import { plural } from '@shared/words';
  import type { Snippet } from 'svelte';
  import { useServices } from '../../state/services';
  import Menu from '../../ui/Menu.svelte';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import { gameMenu } from './game-menu';

  const { children }: { children: Snippet } = $props();
  const services = useServices();
  const { current, settings, opener } = services;
  const { clock } = current;

  const { source, rating, win } = $derived(current.game);
  const placed = $derived(current.position.queens.length);
</script>

<section class="card" aria-label="Game">
  <div class="row top">
    <div class="stack hair grow">
      <h2 class="clipped" title={gameName(source)}>{gameName(source)}</h2>
      {#if source.kind === 'free'}
        <SizeStepper size={current.size} onchange={(size) => opener.free(size)} />
      {/if}
    </div>
    {#if settings.chosen.showClock && !isExercise(source)}
      <span class={['figure', { soft: win }]} role="timer" aria-label="Time">
        {clockText(win?.elapsedMs ?? clock.seconds * 1000)}
      </span>
    {/if}
    <Menu label="More" groups={() => gameMenu(services)} />
    {#if source.kind !== 'free'}<p class="soft detail">{gameDetail(current.puzzle, rating)}</p>{/if}
  </div>
  <div class="pips" aria-hidden="true">
    {#each range(current.size) as pip (pip)}<i class={{ placed: pip < placed }}></i>{/each}
  </div>
  <p class="unseen">{placed} of {plural(current.size, 'queen')}</p>
  {@render children()}
</section>

<style>
  .top {
    row-gap: 0;
  }

  .detail {
    width: 100%;
    margin-top: -0.3rem;
  }

  .figure {
    font-size: clamp(var(--font-title), 2.2vw, var(--font-figure));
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
