<!-- @component One of today's puzzles, pictured as the player left it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { clockText } from '@shared/play/clock';
  import { dailyName, detailOf, gameDetail } from '@shared/wording/game-name';
  import type { DailyWin } from '@shared/records/records';
  import { dailyRequest, type Daily } from '@shared/daily/daily';
  import Rule from '../../../board/Rule.svelte';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import GamePicture from '../GamePicture.svelte';

  /** `next` marks the one that the player would take up now. */
  const { daily, win, next }: { daily: Daily; win?: DailyWin; next: boolean } = $props();
  const { ask, opener } = useServices();

  const { kind, size, level } = $derived(dailyRequest(daily));
  const loading = new Query(ask, 'dailyGame').follow(() => daily);
  const game = $derived(loading.value);
  const verb = $derived(win ? 'See it' : game ? 'Continue' : 'Play');
</script>

<div class="daily">
  <div><GamePicture {game} {size} /></div>
  <div class="stack hair">
    <h3>{dailyName(daily)}</h3>
    <p class="soft">{game ? gameDetail(game.position, game.rating) : detailOf(kind, size, level)}</p>
    {#if win}<p class="line tight won"><Check strokeWidth={3} />Solved in {clockText(win.elapsedMs)}</p>{/if}
    {#if loading.error}<p class="error">{loading.error}</p>{/if}
    <button
      class={{ primary: next }}
      aria-label="{verb}: {dailyName(daily)}"
      data-home={next ? '' : undefined}
      onclick={() => opener.open({ daily })}
    >
      {verb}
    </button>
  </div>
  <div class="rule"><Rule of={game?.position ?? kind} /></div>
</div>

<style>
  .daily {
    display: grid;
    grid-template-columns: 36% minmax(0, 1fr);
    align-content: start;
    gap: var(--gap-near) var(--gap);
  }

  .rule {
    grid-column: 1 / -1;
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
