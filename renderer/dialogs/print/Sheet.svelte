<!-- @component What the printer gets in place of the window: the puzzles, then their answers. -->
<script lang="ts">
  import { queensOf } from '@shared/board/position';
  import { hasSquare } from '@shared/board/square';
  import { piecesOf } from '@shared/design/painting';
  import { ruleText } from '@shared/wording/rule-text';
  import { makeFullId } from '@shared/id/id';
  import { range } from '@shared/range';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { gameDetail } from '@shared/wording/game-name';
  import type { PrintedPuzzle, SheetProps } from './sheet';

  const { puzzles, answers, lettered, perPage }: SheetProps = $props();

  /** A board's side in millimetres, such that a page fits both A4 and Letter. */
  const side = $derived({ 1: 170, 2: 98, 4: 84, 6: 58 }[perPage]);
  /** The characters that fit under a board. */
  const LONGEST_ID = { 1: 220, 2: 120, 4: 110, 6: 56 };

  const pages = $derived(
    range(Math.ceil(puzzles.length / perPage)).map((page) =>
      puzzles.slice(page * perPage, (page + 1) * perPage),
    ),
  );
</script>

{#snippet figure({ title, position, rating, solution }: PrintedPuzzle, answer: boolean)}
  {const { size, queens, regions } = $derived(position)}
  {const id = $derived(makeFullId({ ...position, title: undefined }))}
  <!-- Without colour, only letters can show that a region is in several pieces. -->
  {const scattered = $derived(regions && piecesOf(regions.map, size).length > size)}
  {const found = $derived(
    answer && solution ? queensOf(solution).filter((queen) => !hasSquare(queens, queen)) : [],
  )}
  <figure>
    <figcaption>
      <strong>{title}</strong>{answer && solution ? '' : ` · ${gameDetail(position, rating)}`}
    </figcaption>
    <div class="picture">
      <Board
        {position}
        lettered={(lettered || scattered) && !answer}
        coordinates={answer ? undefined : 'chess'}
      >
        {#snippet shade()}
          <!-- Pale regions take a pencil, and let their borders show on a printer with no colour. -->
          {#if regions}<rect
              width="100%"
              height="100%"
              fill="#fff"
              opacity={regions.painted ? 0.2 : 0.5}
            />{/if}
        {/snippet}
        <Pieces rules={position} queens={found} given={queens} />
      </Board>
    </div>
    {#if !answer && id.length <= LONGEST_ID[perPage]}<code>{id}</code>{/if}
  </figure>
{/snippet}

<div
  class={['sheet paper', { single: puzzles.length === 1 }]}
  style:--side="{side}mm"
  style:--across={perPage > 2 ? 2 : 1}
>
  {#each pages as page, at (at)}
    <section>
      <h2>Queenside</h2>
      <p>
        {ruleText(page.find(({ position }) => position.blocked.length > 0)?.position ?? page[0].position)}
      </p>
      <div class="figures">
        {#each page as puzzle (puzzle)}{@render figure(puzzle, false)}{/each}
      </div>
    </section>
  {/each}
  {#if answers}<section class="answers">
      <h2>{puzzles.length === 1 ? 'Answer' : 'Answers'}</h2>
      <div class="figures">
        {#each puzzles as puzzle (puzzle)}{@render figure(puzzle, true)}{/each}
      </div>
    </section>{/if}
</div>

<style>
  .sheet {
    --page: #fff;
    --card: #fff;
    --text-soft: #444;
    --square-light: #fff;
    --square-dark: #ececec;
    --blocked: #666;
    --border: #000;
    --grid: #0004;
    --queen: #000;
    --mark: #000;
    font-size: 10pt;
    color: #000;
    overflow-wrap: anywhere;
  }

  section + section {
    break-before: page;
  }

  .answers {
    --side: 48mm;
    --across: 3;
  }

  .single .answers {
    --side: 100mm;
    --across: 1;
  }

  .figures {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 4mm;
    margin-top: 4mm;
  }

  figure {
    break-inside: avoid;
    text-align: center;
  }

  .picture {
    height: var(--side);
  }

  code {
    font-size: 7pt;
  }

  /* The preview's pages. */
  @media screen {
    section {
      width: 210mm;
      height: 297mm;
      margin-bottom: 8mm;
      padding: 15mm;
      background: #fff;
      box-shadow: 0 0 0 0.6mm #0003;
    }
  }

  @page {
    margin: 15mm;
  }
</style>
