<script lang="ts">
  import { MOST_IN_A_PAGE } from '@shared/requests/gallery';
  import type { Result } from '@shared/result';
  import { groupDigits } from '@shared/words';
  import { svgFileOf } from '../../../board/svg-file';
  import { useServices } from '../../../state/services';
  import { PartChoice } from '../../../state/solutions/part-choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { withSheet } from '../../../ui/with-sheet';
  import PagesStatus from '../PagesStatus.svelte';
  import PartFields from '../PartFields.svelte';
  import { posterOf, posterOfOne, type PosterContent } from './content';
  import Poster from './Poster.svelte';
  import PosterSheet from './PosterSheet.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { ask, explorer, shell } = useServices();

  const choice = new PartChoice(ask, explorer, { most: MOST_IN_A_PAGE, shown: MOST_IN_A_PAGE });
  const { part, solutions, scope } = $derived(choice);
  const content = $derived.by(() => {
    if (!part.ok || !solutions?.length) return undefined;
    return scope === 'selected'
      ? posterOfOne(explorer.selection.board, solutions[0])
      : posterOf(part.value.list, solutions, part.value.first, explorer.pages.length);
  });

  let saving = $state(false);

  async function save(write: typeof writePdf): Promise<void> {
    if (!content || saving) return;
    saving = true;
    const { size } = content.position;
    const name = shell.reportSave(await write(`Queenside ${size}x${size} poster`, content));
    saving = false;
    if (name) onclose();
  }

  function writePdf(name: string, content: PosterContent): Promise<Result<string | undefined>> {
    return withSheet(PosterSheet, { content }, () => ask('savePoster', name));
  }

  const writeSvg: typeof writePdf = (name, content) =>
    ask('saveSvg', { name, svg: svgFileOf(Poster, { content }) });
</script>

<Dialog title="Make a poster" width={50} {onclose}>
  <div class="sides">
    <div class="paper">
      {#if content}<Poster {content} />{/if}
    </div>
    <div class="stack">
      <PartFields {choice} onenter={() => save(writePdf)} />
      <p class="soft">
        One page of up to {groupDigits(MOST_IN_A_PAGE)} boards. It is A4, and stays sharp at any size.
      </p>
      {#if !part.ok}
        <p class="error" role="alert">{part.error}</p>
      {:else if solutions?.length === 0}
        <p class="error" role="alert">There are no solutions in that range.</p>
      {:else if !content}
        <PagesStatus pages={choice.pages} />
      {/if}
      {#if saving}<p role="status">Saving…</p>{/if}
    </div>
  </div>
  {#snippet actions()}
    <button aria-disabled={!content || saving} onclick={() => save(writeSvg)}>Save as SVG…</button>
    <button class="primary" aria-disabled={!content || saving} onclick={() => save(writePdf)}>
      Save as PDF…
    </button>
  {/snippet}
</Dialog>

<style>
  .sides {
    grid-template-columns: auto minmax(0, 1fr);
  }

  .paper {
    height: clamp(12rem, 100vh - 14rem, 34rem);
    aspect-ratio: 210 / 297;
    outline: 1px solid var(--control-edge);
    background: white;
    contain: strict;
    forced-color-adjust: none;
  }

  .paper > :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
