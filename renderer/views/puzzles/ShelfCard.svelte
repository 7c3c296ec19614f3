<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { clockText } from '@shared/play/clock';
  import { gameDetail, gameName } from '@shared/wording/game-name';
  import type { ShelvedGame } from '@shared/library/shelf';
  import { isExercise } from '@shared/play/saved-game';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import GamePicture from './GamePicture.svelte';

  const { ask, current, opener, shell } = useServices();

  const AT_FIRST = 3;

  const shelf = new Query(ask, 'listGames').follow(() => ({ count: AT_FIRST, keep: [] }));
  /** A removed game keeps its place until the view is left, so that a slip can be undone. */
  let removedIds: readonly string[] = $state.raw([]);

  function progressOf({ position, source, elapsedMs }: ShelvedGame): string {
    const placed = `${position.queens.length} of ${position.size}`;
    return isExercise(source) ? placed : `${placed} · ${clockText(elapsedMs)}`;
  }

  async function setRemoved({ id }: ShelvedGame, removed: boolean): Promise<void> {
    const done = await ask('setRemoved', { id, removed });
    if (!done.ok) return shell.warn(done.error);
    current.forget(id);
    removedIds = removed ? [...removedIds, id] : removedIds.filter((other) => other !== id);
  }
</script>

<section class="card" aria-label="Unfinished games">
  <h2>Unfinished games</h2>
  {#if shelf.error}
    <p class="error">{shelf.error}</p>
  {:else if shelf.value?.total === 0}
    <p class="soft">Games that you leave part-way wait for you here.</p>
  {:else if shelf.value}
    {const { games, total } = $derived(shelf.value)}
    <ul>
      {#each games as game (game.id)}
        {const { size } = $derived(game.position)}
        {const name = $derived(gameName(game.source))}
        {const detail = $derived(gameDetail(game.position, game.rating))}
        {const progress = $derived(progressOf(game))}
        {const removed = $derived(removedIds.includes(game.id))}
        {const inPlay = $derived(game.id === current.game.id)}
        <li class="line">
          <button class="grow game" disabled={removed} onclick={() => opener.open({ stored: game.id })}>
            <span class="fixed picture"><GamePicture {game} {size} /></span>
            <span class="words">
              <span class="clipped">{name}</span>
              <span class="soft note clipped">{detail}</span>
              <span class="soft note clipped">
                {progress}{inPlay ? ' · In play' : ''}
              </span>
            </span>
          </button>
          {#if !inPlay}
            <button
              class={removed ? 'small' : 'quiet small icon'}
              aria-label="{removed ? 'Put back' : 'Remove'} {name}, {detail}, {progress}"
              title={removed ? undefined : 'Remove from this list'}
              onclick={() => setRemoved(game, !removed)}
            >
              {#if removed}Put back{:else}<Trash />{/if}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if total > games.length}
      <button class="small" onclick={() => shelf.run({ count: 3 * games.length, keep: [...removedIds] })}>
        Show more ({total - games.length})
      </button>
    {/if}
  {/if}
</section>

<style>
  .game {
    justify-content: start;
    gap: var(--gap);
    margin-left: -0.35rem;
    padding: 0.35rem;
    border-color: transparent;
    text-align: left;
  }

  .picture {
    width: 4rem;
  }

  .words {
    display: grid;
    line-height: 1.35;
  }

  .words .soft {
    font-weight: 400;
  }
</style>
