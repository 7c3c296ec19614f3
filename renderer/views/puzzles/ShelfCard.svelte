<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { clockText } from '@shared/game/clock';
  import type { ShelvedGame } from '@shared/game/shelf';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { gameDetail, gameName } from '@shared/game/game-name';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';

  const { ask, current, starter, shell } = useServices();

  const AT_A_TIME = 5;

  const shelf = new Query(ask, 'listGames').follow(() => AT_A_TIME);
  /** A removed game keeps its place until the view is left, so that a slip can be undone. */
  let removedIds: readonly string[] = $state.raw([]);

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
        {const { size, queens } = $derived(game.position)}
        {const name = $derived(gameName(game.source))}
        {const removed = $derived(removedIds.includes(game.id))}
        <li>
          <button class="game" disabled={removed} onclick={() => starter.resume(game.id)}>
            <span class="picture"><Thumbnail position={game.position} /></span>
            <span class="words">
              <span>{name}</span>
              <span class="soft">
                {gameDetail(game.position, game.rating)} · {queens.length} of {size} · {clockText(
                  game.elapsedMs,
                )}
              </span>
            </span>
          </button>
          {#if game.id === current.game.id}
            <span class="soft in-play">In play</span>
          {:else}
            <button
              class={removed ? 'small' : 'quiet small icon'}
              aria-label="{removed ? 'Put back' : 'Remove'} {name}"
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
      <button class="small" onclick={() => shelf.run(3 * games.length)}>
        Show more ({total - games.length})
      </button>
    {/if}
  {/if}
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .game {
    flex: 1;
    justify-content: start;
    gap: 0.8rem;
    min-width: 0;
    margin-left: -0.35rem;
    padding: 0.35rem;
    border-color: transparent;
    text-align: left;
  }

  .picture {
    flex: none;
    width: 3.2rem;
  }

  .words {
    display: grid;
  }

  .words span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .words .soft {
    font-weight: 400;
  }

  .in-play {
    white-space: nowrap;
  }
</style>
