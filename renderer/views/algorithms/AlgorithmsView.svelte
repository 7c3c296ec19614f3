<script lang="ts" module>
  import CompareView from './compare/CompareView.svelte';
  import { Comparison } from '../../state/algorithms/comparison.svelte';
  import { Study } from '../../state/algorithms/search-choice.svelte';

  // These outlive the view, so that coming back finds the same step and the same charts.
  const study = new Study();
  const comparison = new Comparison();
</script>

<script lang="ts">
  import { emptyPosition, isEmpty } from '@shared/board/position';
  import { takeHelp } from '@shared/game/help';
  import { checkStart } from '@shared/algorithms/messages';
  import { useServices } from '../../state/services';
  import RefusedStart from './RefusedStart.svelte';
  import SearchView from './SearchView.svelte';
  import Toolbar from './Toolbar.svelte';

  const { current } = useServices();

  const position = $derived(study.start === 'game' ? current.position : emptyPosition(study.size));
  const start = $derived(checkStart(position));
  /** The search would give away the answer to a game that is still to be won. */
  const helps = $derived(study.start === 'game' && start.ok && !isEmpty(position) && !current.game.win);

  let toolbar: { focusStart: () => void };

  function startEmpty(): void {
    study.start = 'empty';
    toolbar.focusStart();
  }
</script>

<div class="stack algorithms">
  <Toolbar bind:this={toolbar} {study} {helps} />
  {#if study.topic === 'compare'}
    <CompareView {comparison} />
  {:else if start.ok}
    <SearchView
      {study}
      subject={{ algorithm: study.topic, position }}
      onstep={() => helps && current.change(takeHelp)}
    />
  {:else}
    <RefusedStart {position} reason={start.error} onempty={startEmpty} />
  {/if}
</div>

<style>
  .algorithms {
    position: relative;
    min-height: 100%;
    padding: var(--gap) var(--page-gap);
  }
</style>
