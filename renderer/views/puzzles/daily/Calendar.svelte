<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { DailyWin } from '@shared/records/records';
  import { dailyRequest } from '@shared/daily/daily';
  import { addDays, weekdayOf, type Day } from '@shared/daily/day';
  import { range } from '@shared/range';
  import { tick } from 'svelte';
  import { dayName, detailOf } from '@shared/wording/game-name';

  interface Props {
    today: Day;
    warmUp: boolean;
    wins: readonly DailyWin[];
    onpick: (day: Day) => void;
  }

  const { today, warmUp, wins, onpick }: Props = $props();

  const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

  /** The one day that Tab stops at. Its month is the one shown. */
  let cursor = $derived(today);
  const month = $derived(cursor.slice(0, 7));
  const first = $derived(`${month}-01`);
  const days = $derived(
    range(31)
      .map((at) => addDays(first, at))
      .filter((day) => day.startsWith(month)),
  );
  const winOn = $derived(new Map(wins.filter((win) => win.warmUp === warmUp).map((win) => [win.day, win])));
  const inStreak = $derived(new Set(wins.filter((win) => win.onTheDay).map((win) => win.day)));

  function goTo(day: Day): void {
    if (day <= today) cursor = day;
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    goTo(addDays(cursor, step));
    await tick();
    document.getElementById(`day-${cursor}`)?.focus();
  }

  function describe(day: Day): string {
    const { kind, size, level } = dailyRequest({ day, warmUp });
    const win = winOn.get(day);
    const result = win && (win.onTheDay ? 'won on the day' : 'won later');
    const other = inStreak.has(day) && !win?.onTheDay && 'the other puzzle won on the day';
    return [dayName(day, 'long'), detailOf(kind, size, level), result, other].filter(Boolean).join(', ');
  }
</script>

<div class="row apart">
  <button class="quiet small icon" aria-label="Previous month" onclick={() => goTo(addDays(first, -1))}>
    <ChevronLeft />
  </button>
  <h3 aria-live="polite">{dayName(first, 'month')}</h3>
  <button
    class="quiet small icon"
    aria-label="Next month"
    aria-disabled={today.startsWith(month)}
    onclick={() => goTo(addDays(first, days.length))}
  >
    <ChevronRight />
  </button>
</div>
<div class="grid tight days digits" role="toolbar" aria-label="Days">
  {#each 'MTWTFSS' as letter, at (at)}<span class="soft" aria-hidden="true">{letter}</span>{/each}
  {#each days as day (day)}
    {const win = $derived(winOn.get(day))}
    <button
      id="day-{day}"
      class={{ primary: inStreak.has(day) }}
      style:grid-column={weekdayOf(day) + 1}
      title={describe(day)}
      aria-label={describe(day)}
      aria-current={day === today ? 'date' : undefined}
      disabled={day > today}
      tabindex={day === cursor ? 0 : -1}
      onclick={() => onpick(day)}
      {onkeydown}
    >
      {Number(day.slice(8))}{#if win}<Check strokeWidth={3.5} />{/if}
    </button>
  {/each}
</div>
<ul class="stack hair soft note">
  <li class="line"><i></i>Either puzzle won on its own day</li>
  <li class="line"><Check strokeWidth={3.5} />{warmUp ? 'Warm-up won' : 'Challenge won'}</li>
</ul>

<style>
  i {
    width: 1.15em;
    aspect-ratio: 1;
    border-radius: 0.25rem;
    background: var(--accent);
    forced-color-adjust: none;
  }

  .days {
    --columns: 7;
    grid-template-rows: auto;
    grid-auto-rows: 2.6rem;
    text-align: center;
  }

  .days button {
    position: relative;
    min-height: 0;
    padding: 0;
  }

  .days button:disabled {
    border-color: transparent;
  }

  .days [aria-current] {
    border: 2px solid var(--accent);
  }

  .days :global(svg) {
    position: absolute;
    top: 0.15rem;
    right: 0.15rem;
    font-size: var(--font-tiny);
  }
</style>
