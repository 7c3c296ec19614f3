<!-- @component One of today's puzzles, pictured as the player left it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { positionOf } from '@shared/board/attempt';
  import { emptyPosition, type Position } from '@shared/board/position';
  import { clockText } from '@shared/play/clock';
  import { attemptOf, seek } from '@shared/play/game';
  import { dailyName, detailOf, gameDetail } from '@shared/wording/game-name';
  import { dailyId } from '@shared/library/opening';
  import type { DailyWin } from '@shared/records/records';
  import type { SavedGame } from '@shared/play/saved-game';
  import { dailyRequest, type Daily } from '@shared/daily/daily';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import { Task } from '../../../desktop/task.svelte';
  import { useServices } from '../../../state/services';

  /** `next` marks the one that the player would take up now. */
  const { daily, win, next }: { daily: Daily; win?: DailyWin; next: boolean } = $props();
  const { ask, dailies, opener } = useServices();

  const { kind, size, level } = $derived(dailyRequest(daily));
  const loading = new Task(ask);
  let game: SavedGame | undefined = $state.raw();
  let position: Position | undefined = $state.raw();

  $effect(() => {
    const wanted = daily;
    void loading.start(async (request) => {
      const opened = await request('loadGame', dailyId(wanted));
      position = opened ? positionOf(attemptOf(seek(opened))) : await dailies.puzzle(request, wanted);
      game = opened;
    });
    return () => loading.cancel();
  });

  const verb = $derived(win ? 'See it' : game?.moves.length ? 'Continue' : 'Play');
</script>

<div class="daily">
  <div class={['picture', { bare: !position }]}>
    <Thumbnail position={position ?? emptyPosition(size)} crownsUpTo={12} />
  </div>
  <div class="stack hair">
    <h3>{dailyName(daily)}</h3>
    <p class="soft">{game ? gameDetail(game.puzzle, game.rating) : detailOf(kind, size, level)}</p>
    {#if win}<p class="line tight won"><Check strokeWidth={3} />Solved in {clockText(win.elapsedMs)}</p>{/if}
    {#if loading.error}<p class="error">{loading.error}</p>{/if}
    <button
      class={{ primary: next }}
      aria-label="{verb}: {dailyName(daily)}"
      data-home={next ? '' : undefined}
      onclick={() => opener.daily(daily)}
    >
      {verb}
    </button>
  </div>
</div>

<style>
  .daily {
    display: grid;
    grid-template-columns: 41% minmax(0, 1fr);
    gap: var(--gap);
  }

  .picture {
    transition: opacity 0.15s;
  }

  .bare {
    opacity: 0.25;
  }

  .won {
    color: var(--advice);
    font-weight: 550;
  }

  button {
    max-width: 10rem;
    margin-top: auto;
  }
</style>
