<!-- @component A list's faults, each one click from its picture. -->
<script lang="ts">
  import { solvedPosition, type Position } from '@shared/board/position';
  import type { Faults, ListReport } from '@shared/gallery/marking';
  import { faultsHeading, marksSentence, repeatSentence, wrongSentence } from '@shared/gallery/marking-words';
  import { groupDigits } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';

  interface Entry {
    name: string;
    text: string;
    position: Position;
  }

  const { marks }: { marks: ListReport } = $props();
  const { settings } = useServices();

  function section<Fault>(
    name: string,
    faults: Faults<Fault> | undefined,
    entry: (fault: Fault) => Entry,
  ): { heading: string; entries: Entry[] }[] {
    return faults?.count ? [{ heading: faultsHeading(name, faults), entries: faults.listed.map(entry) }] : [];
  }

  const sections = $derived.by(() => {
    const { board, wrong, repeated, missing, complete } = marks;
    if (complete) return [];
    const names = settings.namesOn(board);
    return [
      ...section('Wrong', wrong, ({ place, position }) => ({
        name: `Board ${groupDigits(place)}`,
        text: wrongSentence(position, names),
        position,
      })),
      ...section('Repeated', repeated, ({ place, earlier, solution }) => ({
        name: `Board ${groupDigits(place)}`,
        text: repeatSentence(earlier),
        position: solvedPosition(solution),
      })),
      ...section('Missing', missing, ({ number, solution }) => ({
        name: `Solution ${groupDigits(number)}`,
        text: '',
        position: solvedPosition(solution),
      })),
    ];
  });
  let shown = $derived(sections.at(0)?.entries[0]);
</script>

<p class={['heading', { complete: marks.complete }]} role="status">{marksSentence(marks)}</p>
{#if shown}
  {const { name, text, position } = $derived(shown)}
  <div class="sides">
    <div class="stack scrolls">
      {#each sections as { heading, entries } (heading)}
        <section aria-label={heading}>
          <h3>{heading}</h3>
          <ul class="row tight">
            {#each entries as entry (entry.name)}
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
      <div class="picture">
        <Board {position} coordinates={settings.chosen.coordinates} label={name}>
          <Pieces rules={position} queens={position.queens} />
        </Board>
      </div>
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
