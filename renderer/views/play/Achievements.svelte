<!-- @component What a win has earned: a best time, a longer streak, a bigger collection. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import type { Win } from '@shared/game/saved-game';
  import { streaksOf } from '@shared/puzzle/daily';
  import { plural } from '@shared/words';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';

  /** `fresh` is whether the board on show is the game's first win, made just now. */
  const { win, fresh }: { win: Win; fresh: boolean } = $props();
  const { ask, current } = useServices();
  const { source, rating, helped } = current.game;

  const records = new Query(ask, 'records').follow(() => undefined);
  const collection = new Query(ask, 'collection').follow(() => current.size);

  const achievements = $derived.by(() => {
    const { lines = [], dailies = [] } = records.value ?? {};
    const times = lines.find(
      ({ size, category }) => size === current.size && category === (rating ?? 'free'),
    )?.clean;
    const best = fresh && !win.helped && times && times.won > 1 && times.bestMs === win.elapsedMs;
    const onTheDay = dailies.filter((daily) => daily.onTheDay).map(({ day }) => day);
    const streak =
      source.kind === 'daily' && source.day === win.day && fresh ? streaksOf(onTheDay, win.day).current : 0;
    const found = source.kind === 'free' && !helped ? (collection.value?.length ?? 0) : 0;
    return [
      best && 'Your best time yet',
      streak > 0 && `A streak of ${plural(streak, 'day')}`,
      found > 0 && `${plural(found, 'solution')} of this size in your collection`,
    ].filter(Boolean);
  });
</script>

{#each achievements as achievement (achievement)}<p><Award />{achievement}</p>{/each}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    color: var(--accent);
    font-weight: 550;
  }
</style>
