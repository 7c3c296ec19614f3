<!-- @component What the printer gets in place of the window: the puzzles, then their answers. -->
<script lang="ts">
  import { queensOf } from '@shared/board/position';
  import { hasSquare } from '@shared/board/square';
  import { makeId } from '@shared/puzzle/id';
  import { range } from '@shared/range';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { gameDetail } from '@shared/game/game-name';
  import type { PrintedPuzzle } from './sheet';

  const { puzzles }: { puzzles: readonly PrintedPuzzle[] } = $props();

  const PER_PAGE = 4;

  const pages = $derived(
    range(Math.ceil(puzzles.length / PER_PAGE)).map((page) =>
      puzzles.slice(page * PER_PAGE, (page + 1) * PER_PAGE),
    ),
  );

  function atTopLevel(sheet: HTMLElement): () => void {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

{#snippet figure({ title, position, rating, solution }: PrintedPuzzle, answer: boolean)}
  {const { size, queens } = $derived(position)}
  {const found = $derived(
    answer && solution ? queensOf(solution).filter((queen) => !hasSquare(queens, queen)) : [],
  )}
  <figure>
    <figcaption>
      <strong>{title}</strong>{answer && solution ? '' : ` · ${gameDetail(size, rating)}`}
    </figcaption>
    <div class="picture">
      <Board {position} coordinates={answer ? undefined : 'chess'}>
        <Pieces rules={position} queens={found} given={queens} />
      </Board>
    </div>
    {#if !answer}<code>{makeId(position)}</code>{/if}
  </figure>
{/snippet}

<div class={['sheet', { single: puzzles.length === 1 }]} {@attach atTopLevel}>
  {#each pages as page, at (at)}
    <section>
      <h2>Queenside</h2>
      <p>
        Put one queen in every row and column, with no two on a diagonal. No queen may stand on a hatched
        square, but attacks pass over it.
      </p>
      <div class="figures">
        {#each page as puzzle (puzzle)}{@render figure(puzzle, false)}{/each}
      </div>
    </section>
  {/each}
  <section class="answers">
    <h2>{puzzles.length === 1 ? 'Answer' : 'Answers'}</h2>
    <div class="figures">
      {#each puzzles as puzzle (puzzle)}{@render figure(puzzle, true)}{/each}
    </div>
  </section>
</div>

<style>
  .sheet {
    --page: #fff;
    --card: #fff;
    --text-soft: #444;
    --square-light: #f7f7f7;
    --square-dark: #dcdcdc;
    --queen: #000;
    --mark: #000;
    --side: 84mm;
    display: none;
    color: #000;
    overflow-wrap: anywhere;
  }

  .single {
    --side: 170mm;
  }

  section + section {
    break-before: page;
  }

  .answers {
    --side: 48mm;
  }

  .single .answers {
    --side: 100mm;
  }

  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--side));
    justify-content: space-between;
    gap: 5mm 4mm;
    margin-top: 4mm;
  }

  figure {
    break-inside: avoid;
  }

  .picture {
    height: var(--side);
  }

  code {
    font-size: 7pt;
  }

  @page {
    margin: 15mm;
  }

  @media print {
    :global(html) {
      background: none;
      color-scheme: light;
      font-size: 10pt;
    }

    :global(body) {
      display: block;
      height: auto;
    }

    :global(body > :not(.sheet)) {
      display: none !important;
    }

    .sheet {
      display: block;
    }
  }
</style>
