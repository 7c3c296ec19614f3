<!-- @component A list's faults, each one click from its picture. -->
<script lang="ts">
  import type { ListReport } from '@shared/gallery/marking';
  import { faultSections, marksSentence } from '@shared/gallery/marking-words';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';

  const { marks }: { marks: ListReport } = $props();
  const { settings } = useServices();

  const sections = $derived(faultSections(marks, settings.namesOn(marks.board)));
  let shown = $derived(sections.at(0)?.faults[0]);
</script>

<p class={['heading', { complete: marks.complete }]} role="status">{marksSentence(marks)}</p>
{#if shown}
  {const { name, text, position } = $derived(shown)}
  <div class="sides">
    <div class="stack scrolls">
      {#each sections as { heading, faults } (heading)}
        <section aria-label={heading}>
          <h3>{heading}</h3>
          <ul class="row tight">
            {#each faults as entry (entry.name)}
              <li class={{ line: entry.text }}>
                <button class="small" aria-pressed={entry === shown} onclick={() => (shown = entry)}>
                  {entry.name}
                </button>
                <span class="soft">{entry.text}</span>
              </li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    <figure>
      {#if position}<div class="picture">
          <Board {position} coordinates={settings.chosen.coordinates} label={name}>
            <Pieces rules={position} queens={position.queens} />
          </Board>
        </div>{/if}
      <figcaption aria-live="polite"><strong>{name}</strong>{text && `: ${text}`}</figcaption>
    </figure>
  </div>
{/if}

<style>
  .complete {
    color: var(--advice);
  }

  .sides {
    --side: clamp(11rem, 100vh - 21rem, 20rem);
    grid-template: calc(var(--side) + 3rem) / minmax(0, 1fr) var(--side);
  }

  ul {
    padding: 0.3rem;
  }

  .line {
    width: 100%;
  }

  .picture {
    height: var(--side);
  }

  figcaption {
    text-align: center;
  }
</style>
