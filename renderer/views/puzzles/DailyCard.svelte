<script lang="ts">
  import type { DailyWin } from '@shared/game/records';
  import { dailyRequest, streaksOf } from '@shared/puzzle/daily';
  import { addDays, localDay } from '@shared/puzzle/day';
  import { plural } from '@shared/words';
  import { dayName, gameDetail } from '@shared/game/game-name';
  import { useServices } from '../../state/services';
  import Calendar from './Calendar.svelte';

  const { wins }: { wins: readonly DailyWin[] } = $props();
  const { starter } = useServices();

  let today = $state(localDay(new Date()));
  const lookAtDate = (): unknown => (today = localDay(new Date()));

  const puzzle = $derived(dailyRequest(today));
  const streaks = $derived(
    streaksOf(
      wins.filter(({ onTheDay }) => onTheDay).map(({ day }) => day),
      today,
    ),
  );

  $effect(() => {
    const midnight = new Date(`${addDays(today, 1)}T00:00:01`);
    const timer = setTimeout(lookAtDate, midnight.getTime() - Date.now());
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onfocus={lookAtDate} />

<section class="card" aria-label="Daily puzzle">
  <div class="row apart">
    <div>
      <h2>Daily puzzle</h2>
      <p>{dayName(today, 'long')}</p>
      <p class="soft">{gameDetail(puzzle.size, puzzle.level)}</p>
    </div>
    <p class="streak">
      <span class="figure">{streaks.current}</span>
      <span class="soft">day streak</span>
    </p>
  </div>
  <button class="primary" onclick={() => starter.daily(today)}>
    {wins.some(({ day }) => day === today) ? 'Solved: see it again' : 'Play today’s puzzle'}
  </button>
  <Calendar {today} {wins} onpick={(day) => starter.daily(day)} />
  <p class="soft">
    Past days are open too, but only a win on the day extends the streak.
    {#if streaks.best > 0}Your best is {plural(streaks.best, 'day')}.{/if}
  </p>
</section>

<style>
  .streak {
    display: grid;
    text-align: right;
  }
</style>
