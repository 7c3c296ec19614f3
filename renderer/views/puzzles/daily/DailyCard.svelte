<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import { dayName } from '@shared/wording/game-name';
  import { streaksIn, type Records } from '@shared/records/records';
  import { addDays, weekdayOf } from '@shared/daily/day';
  import { range } from '@shared/range';
  import { plural } from '@shared/words';
  import { useServices } from '../../../state/services';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Calendar from './Calendar.svelte';
  import DailyPuzzle from './DailyPuzzle.svelte';

  const { records }: { records?: Records } = $props();
  const { dailies, opener } = useServices();

  const today = $derived(dailies.today);
  const wins = $derived(records?.dailies ?? []);
  const streaks = $derived(records && streaksIn(records, today));
  const winOf = (warmUp: boolean): (typeof wins)[number] | undefined =>
    wins.find((win) => win.day === today && win.warmUp === warmUp);

  let calendar: 'warmUp' | 'challenge' | undefined = $state();
</script>

<section class="card" aria-label="Daily puzzles">
  <div class="row">
    <h2 class="title">{dayName(today, 'long')}</h2>
    <div class="line tight week" aria-hidden="true">
      {#each range(7).map((at) => addDays(today, at - 6)) as day (day)}
        <span
          class={[
            'coin soft dense',
            { today: day === today, won: wins.some((win) => win.day === day && win.onTheDay) },
          ]}
        >
          {'MTWTFSS'[weekdayOf(day)]}
        </span>
      {/each}
    </div>
    <strong>{streaks?.current ? `${streaks.current} day streak` : 'Start a streak'}</strong>
    <button class="small" onclick={() => (calendar = 'warmUp')}><CalendarDays />Calendar</button>
  </div>
  <div class="grid both">
    <DailyPuzzle daily={{ day: today, warmUp: true }} win={winOf(true)} next={!winOf(true)} />
    <DailyPuzzle
      daily={{ day: today, warmUp: false }}
      win={winOf(false)}
      next={Boolean(winOf(true)) && !winOf(false)}
    />
  </div>
</section>

{#if calendar}
  {const warmUp = $derived(calendar === 'warmUp')}
  <Dialog title="Past days" width={26} onclose={() => (calendar = undefined)}>
    <Choice label="Puzzle" names={{ warmUp: 'Warm-up', challenge: 'Challenge' }} bind:value={calendar} />
    <Calendar {today} {warmUp} {wins} onpick={(day: string) => opener.open({ daily: { day, warmUp } })} />
    <p class="soft">
      Every past day is open. Only a win on the day keeps the streak.
      {#if streaks?.best}Your best is {plural(streaks.best, 'day')}.{/if}
    </p>
  </Dialog>
{/if}

<style>
  .week span {
    border: 2px solid transparent;
    background: var(--page);
  }

  .week .today {
    border-color: var(--accent);
  }

  .week .won {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
    forced-color-adjust: none;
  }

  .both {
    --least: 17rem;
    column-gap: var(--page-gap);
  }

  @media (width < 780px) {
    .week {
      display: none;
    }
  }
</style>
