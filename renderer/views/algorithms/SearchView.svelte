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
  import type { SearchChoice } from '../../state/algorithms/search-choice.svelte';
  import Transport from './Transport.svelte';

  const { choice, subject }: { choice: SearchChoice; subject: Subject } = $props();
  const { shell } = useServices();
  const { playback } = $derived(choice);
  const { run, moment, size } = $derived(playback);

  $effect.pre(() => {
    const wanted = subject;
    void untrack(() => choice.open(wanted));
    return () => choice.stop();
  });
  $effect(() => (playback.playing && shell.present ? playback.tick() : undefined));
</script>

<svelte:window onkeydown={(event: KeyboardEvent) => pressKey(event, playback)} />

<div class="search">
  <div class="stack stage">
    <div class="board" role="group" aria-label="The search" tabindex="-1" data-home>
      <SearchBoard position={run.position} frame={moment} />
    </div>
    <section class="card" aria-label="Playback">
      <Narration {choice} onretry={() => choice.open(subject)} />
      <Transport {playback} />
      <Counters counters={moment.counters} />
    </section>
  </div>
  <div class="panels">
    <div class="stack">
      <CodeCard subject={run} frame={moment} />
      <StateCard frame={moment} {size} />
      <div class="stack description"><DescriptionCard algorithm={run.algorithm} /></div>
    </div>
    <div class="stack">
      <SearchTree tree={moment.tree} {size} ongo={(step: number) => playback.goTo(step)} />
      <DryRun {playback} />
    </div>
  </div>
</div>

<style>
  .search {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1.08fr) repeat(2, minmax(0, 1fr));
    gap: var(--gap);
  }

  .search :global(.card) {
    gap: 0.45rem;
    padding-block: 0.75rem;
  }

  /* The board and its buttons stay put while the rest scrolls by. The 6.5rem are the header and the toolbar. */
  .stage {
    position: sticky;
    top: var(--gap);
    height: calc(100vh - 6.5rem - 3 * var(--gap));
    min-height: min-content;
  }

  .board {
    position: relative;
    flex: 1 0 12rem;
    outline: none;
  }

  .board > :global(*) {
    position: absolute;
  }

  .panels {
    display: contents;
  }

  .description {
    flex: 1;
    order: 1;
  }

  @media (width < 1160px) {
    .search {
      grid-template-columns: minmax(0, 1fr) minmax(27rem, 1fr);
    }

    .panels {
      display: flex;
      flex-direction: column;
      gap: var(--gap);
    }

    .panels > .stack {
      display: contents;
    }
  }

  @media (width < 790px) {
    .search {
      grid-template-columns: minmax(0, 1fr);
    }

    .stage {
      position: static;
      flex-flow: row wrap;
      height: auto;
    }

    .board {
      flex-basis: 15rem;
      min-height: 16rem;
    }

    .stage .card {
      flex: 0.2 1 25rem;
      justify-content: space-between;
    }
  }
</style>
