<!-- @component A bar for each win, oldest first, which opens its review. A win with help is hollow. -->
<script lang="ts">
  import { clockText } from '@shared/play/clock';
  import { CHARTED, type PastWin } from '@shared/records/history';
  import { winName } from '@shared/wording/result';
  import { useServices } from '../../../state/services';

  const { wins, marked }: { wins: readonly PastWin[]; marked?: string } = $props();
  const { shell } = useServices();

  const longest = $derived(Math.max(1000, ...wins.map(({ elapsedMs }) => elapsedMs)));
</script>

<div class="line chart">
  <p class="stack apart soft note digits" aria-hidden="true"><span>{clockText(longest)}</span>0:00</p>
  <ul class="grid hair grow" style:--columns={CHARTED} aria-label="Times, oldest first">
    {#each wins as win (win.id)}
      <li
        style:height="{(100 * win.elapsedMs) / longest}%"
        class={{ helped: win.helped, faint: marked && marked !== win.id }}
      >
        <!-- The keyboard reaches the same reviews through the history, without twenty stops for each chart. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
        <span
          role="img"
          aria-label={winName(win)}
          title={winName(win)}
          onclick={() => shell.showReview(win.id)}
        ></span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .chart {
    align-items: stretch;
    height: 6rem;
  }

  ul {
    grid-template-rows: 100%;
    align-items: end;
    border-bottom: 1px solid var(--rule);
    forced-color-adjust: none;
  }

  li {
    display: grid;
    min-height: 4px;
    border: 2px solid var(--accent);
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--accent);
    cursor: pointer;
  }

  .helped {
    background: none;
  }

  .faint {
    opacity: 0.35;
  }
</style>
