<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { queensOf, type Solution } from '@shared/board/position';
  import { groupDigits } from '@shared/words';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Collection } from './collection';
  import { pictureOf } from '../../board/picture';
  import Working from '../../ui/Working.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import PlayDialog from './PlayDialog.svelte';
  import SolutionBoard from './SolutionBoard.svelte';
  import Stepper from './Stepper.svelte';
  import { solutionText, solutionTitle, symmetryOf } from './words';

  const { collection }: { collection: Collection } = $props();
  const { ask, explorer, settings, shell } = useServices();

  const { solution: selected, board: position, index, picked, picking } = $derived(explorer.selection);
  const title = $derived.by(() => {
    if (!picked) return solutionTitle(explorer.list, index);
    return picked.number ? `Solution ${groupDigits(picked.number)}` : 'A solution';
  });
  const text = $derived(selected && solutionText(selected, settings.chosen.coordinates));
  const turn = $derived(symmetryOf(position, selected));
  const collected = $derived(selected && collection.has(selected));
  let dialog: 'play' | 'large' | undefined = $state();

  async function savePicture(solution: Solution): Promise<void> {
    const name = `Queenside ${position.size}x${position.size} ${title.toLowerCase().replaceAll(',', '')}`;
    const picture = { name, png: await pictureOf({ ...position, queens: queensOf(solution) }) };
    shell.reportSave(await ask('savePicture', picture));
  }

  const ENLARGED_KEYS: Partial<Record<string, () => unknown>> = {
    ArrowLeft: () => explorer.selection.step(-1),
    ArrowRight: () => explorer.selection.step(1),
    Home: () => explorer.goTo(1),
    End: () => explorer.goToLast(),
  };
</script>

<svelte:window onkeydown={({ key }: KeyboardEvent) => dialog === 'large' && ENLARGED_KEYS[key]?.()} />

<section class="card" aria-label="Selected solution">
  <!-- The buttons stay put as the number grows. -->
  <div class="line apart atop">
    <h2 class="digits" aria-live="polite">{title}</h2>
    <Stepper />
  </div>
  {#if picking.error}
    <p class="error" role="alert">{picking.error}</p>
  {:else if picking.slow}
    <Working onstop={() => picking.cancel()}><p class="soft note" role="status">Searching…</p></Working>
  {/if}
  <div class={['picture', { wordy: position.size > 12 }]}>
    <SolutionBoard solution={selected} {position} />
  </div>
  <code class="soft">{text}</code>
  <div class="line tight actions">
    <button class="small primary" disabled={!selected} onclick={() => (dialog = 'play')}>
      Play from here
    </button>
    <IconButton
      icon={Copy}
      label="Copy"
      disabled={!selected}
      onclick={() => text && shell.copy(text, 'Solution')}
    />
    <IconButton
      icon={ImageDown}
      label="Save as a picture"
      disabled={!selected}
      onclick={() => selected && savePicture(selected)}
    />
    <IconButton icon={Maximize} label="Enlarge" onclick={() => (dialog = 'large')} />
  </div>
  {#if turn || collected}
    <ul class="row">
      {#if turn}<li class="line tight pill dense"><RotateCw />The same after a {turn} turn</li>{/if}
      {#if collected}<li class="line tight pill dense"><Check />In your collection</li>{/if}
    </ul>
  {/if}
</section>

{#if dialog === 'play' && selected}
  <PlayDialog solution={selected} {position} onclose={() => (dialog = undefined)} />
{:else if dialog === 'large'}
  <Dialog {title} width={48} onclose={() => (dialog = undefined)}>
    <div class="large">
      <SolutionBoard solution={selected} {position} coordinates={settings.chosen.coordinates} />
    </div>
    {#snippet actions()}<Stepper />{/snippet}
  </Dialog>
{/if}

<style>
  .picture {
    --rest: 29rem;
    height: clamp(10rem, 100vh - var(--rest), 100cqw - 2rem);
  }

  /* The squares' names and the family's numbers take more lines. */
  .wordy {
    --rest: 32rem;
  }

  .large {
    height: min(45rem, 100vh - 13rem);
  }

  h2 {
    align-self: center;
    line-height: 1.1;
  }

  code {
    min-height: 1lh;
    overflow-wrap: anywhere;
    line-height: 1.4;
    user-select: text;
    word-spacing: -0.15em;
  }

  .primary {
    flex: 1;
    padding: 0;
  }
</style>
