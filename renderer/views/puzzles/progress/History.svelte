<!-- @component The puzzles that have been won, a page at a time. -->
<script lang="ts">
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { designNamed } from '@shared/design/design';
  import { clockText } from '@shared/play/clock';
  import { HISTORY_PAGE } from '@shared/requests/progress';
  import { dayName, gameName } from '@shared/wording/game-name';
  import { winName } from '@shared/wording/result';
  import { plural } from '@shared/words';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import GamePicture from '../GamePicture.svelte';

  const { ask, shell } = useServices();

  const history = new Query(ask, 'history').follow(() => shell.historyPage);
  let total = $state(0);
  $effect(() => void (total = history.value?.total ?? total));
  const pages = $derived(Math.ceil(total / HISTORY_PAGE));

  function turn(by: number): void {
    if (shell.historyPage + by >= 0 && shell.historyPage + by < pages) shell.historyPage += by;
  }
</script>

<section class="card" aria-label="History">
  <div class="row">
    <h3 class="grow">{plural(total, 'puzzle')} won</h3>
    {#if pages > 1}
      <span class="soft">Page {shell.historyPage + 1} of {pages}</span>
      <button class="small" aria-disabled={shell.historyPage === 0} onclick={() => turn(-1)}>Newer</button>
      <button class="small" aria-disabled={shell.historyPage + 1 === pages} onclick={() => turn(1)}>
        Older
      </button>
    {/if}
  </div>
  {#if history.error}<p class="error">{history.error}</p>{/if}
  {#if history.value?.total === 0}<p class="soft">
      Each puzzle that you win will show here, with its review.
    </p>{/if}
  <ul class="grid near" style:--columns="auto-fill" style:--least="8.5rem">
    {#each history.value?.wins ?? [] as win, at (win.id)}
      <li>
        <button
          class="option pictured hair"
          data-home={at === 0 ? '' : undefined}
          disabled={!win.game}
          title={winName(win)}
          aria-label="Review {winName(win)}"
          onclick={() => shell.showReview(win.id)}
        >
          <GamePicture game={win.game} size={win.size} />
          <span class="clipped">
            {designNamed(win.game?.design)?.title ??
              (win.game?.source.kind === 'generated' && win.level
                ? GRADE_NAMES[win.level]
                : win.game && gameName(win.game.source))}
          </span>
          <span class="soft note digits">{dayName(win.day, 'short')} · {clockText(win.elapsedMs)}</span>
        </button>
      </li>
    {/each}
  </ul>
</section>
