<!-- @component One search at one step, shown in every way at once. -->
<script lang="ts">
  import type { Subject } from '@shared/algorithms/trail';
  import { untrack } from 'svelte';
  import { useServices } from '../../state/services';
  import CodeCard from './code/CodeCard.svelte';
  import Counters from './Counters.svelte';
  import DryRun from './DryRun.svelte';
  import { pressKey } from './keys';
  import DescriptionCard from './DescriptionCard.svelte';
  import Narration from './Narration.svelte';
  import SearchBoard from './SearchBoard.svelte';
  import SearchTree from './tree/SearchTree.svelte';
  import StateCard from './state/StateCard.svelte';
  import type { Panel } from '../../state/algorithms/search-choice.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Transport from './Transport.svelte';

  const { subject }: { subject: Subject } = $props();
  const { searchChoice: choice, shell } = useServices();

  const PANELS = { code: 'Code', state: 'State', tree: 'Tree', steps: 'Dry run' };

  const { playback } = choice;
  const { run, moment, size } = $derived(playback);

  $effect.pre(() => {
    const wanted = subject;
    void untrack(() => choice.open(wanted));
    return () => choice.stop();
  });
  $effect(() => (playback.playing && shell.present ? playback.tick() : undefined));
</script>

<svelte:window onkeydown={(event: KeyboardEvent) => pressKey(event, playback)} />

{#snippet board()}
  <div class="board" role="group" aria-label="The search" tabindex="-1" data-home>
    <SearchBoard position={run.position} frame={moment} />
  </div>
{/snippet}

{#snippet panel(name: Panel)}
  {#if name === 'code'}
    <CodeCard />
  {:else if name === 'state'}
    <StateCard frame={moment} {size} />
  {:else if name === 'tree'}
    <SearchTree />
  {:else}
    <DryRun />
  {/if}
{/snippet}

{#if choice.presenting}
  <div class="search presenting">
    {@render board()}
    <div class="stack">
      <section class="card" aria-label="Playback">
        <div class="loud"><Narration /></div>
        <Transport {playback} />
      </section>
      <Choice label="Panel" names={PANELS} bind:value={choice.panel} />
      <div class="stack large">{@render panel(choice.panel)}</div>
    </div>
  </div>
{:else}
  <div class="search studying">
    <div class="stack stage">
      {@render board()}
      <section class="card" aria-label="Playback">
        <Narration />
        <Transport {playback} />
        <Counters counters={moment.counters} />
      </section>
    </div>
    <div class="panels">
      <div class="stack">
        {@render panel('code')}
        {@render panel('state')}
        {#if choice.language === 'pseudo'}
          <div class="stack grow description"><DescriptionCard algorithm={run.algorithm} /></div>
        {/if}
      </div>
      <div class="stack">
        {@render panel('tree')}
        {@render panel('steps')}
      </div>
    </div>
  </div>
{/if}

<style>
  /*
   * The board's side is a share of the window, or else a length in rem, and is never what other things leave over.
   * So zooming in, which makes those things larger, cannot shrink it.
   */
  .search {
    display: grid;
    flex: 1;
    gap: var(--gap);
  }

  .search :global(.card) {
    gap: var(--gap-near);
    padding-block: 0.75rem;
  }

  /* The part of a panel that scrolls. It draws its content's focus ring, which it would otherwise clip. */
  .search :global(.list) {
    flex: 1;
    overflow: auto;
    contain: strict;
  }

  .search :global(.list:has(:focus-visible)) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .board {
    flex: none;
    align-self: center;
    width: var(--board);
    height: var(--board);
    outline: none;
  }

  .studying {
    --board: max(16rem, min(29vw, 49vh) + 3rem);
    grid-template-columns: minmax(var(--board), 1.08fr) repeat(2, minmax(0, 1fr));
  }

  /* The board and its buttons stay put while the rest scrolls by. The 6.5rem are the header and the toolbar. */
  .stage {
    position: sticky;
    top: var(--gap);
    height: calc(100vh - 6.5rem - 3 * var(--gap));
    min-height: min-content;
  }

  .stage .board {
    margin-block: auto;
  }

  .panels {
    display: contents;
  }

  .description {
    order: 1;
  }

  .presenting {
    --board: max(16rem, min(44vw, 71vh) + 4.5rem);
    grid-template-columns: var(--board) minmax(0, 1fr);
    column-gap: var(--page-gap);
  }

  .presenting .board {
    position: sticky;
    top: var(--gap);
    align-self: start;
  }

  /* The narration names squares by the labels around the board. */
  .presenting .board > :global(*) {
    zoom: 1.5;
  }

  .loud {
    font-size: max(var(--font-subtitle), min(2.1vw, 3.5vh));
    line-height: 1.25;
  }

  .large {
    flex: 1;
    zoom: 1.6;
  }

  .large > :global(.card) {
    flex: 1 0 12rem;
  }

  @media (width < 1160px) {
    .studying {
      grid-template-columns: minmax(var(--board), 1fr) minmax(27rem, 1fr);
    }

    .panels {
      display: flex;
      flex-direction: column;
      gap: var(--gap);
    }

    .panels > .stack {
      display: contents;
    }

    .large {
      zoom: 1.3;
    }
  }

  @media (width < 780px) {
    .studying {
      grid-template-columns: minmax(0, 1fr);
    }

    .stage {
      position: static;
      flex-flow: row wrap;
      justify-content: center;
      height: auto;
    }

    .stage .card {
      flex: 1 1 24rem;
      justify-content: space-between;
    }

    .large {
      zoom: 1;
    }
  }

  @media (width < 600px) {
    .presenting {
      grid-template-columns: minmax(0, 1fr);
    }

    .presenting .board {
      position: static;
    }
  }
</style>
