<!-- @component What the printer gets in place of the window: the puzzles, then their answers. -->
<script lang="ts">
  import { queensOf } from '@shared/board/position';
  import { hasSquare } from '@shared/board/square';
  import { ruleText } from '@shared/wording/rule-text';
  import { makeId } from '@shared/id/id';
  import { range } from '@shared/range';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { gameDetail } from '@shared/wording/game-name';
  import type { PrintedPuzzle } from './sheet';

  const {
    puzzles,
    answers,
    lettered,
  }: { puzzles: readonly PrintedPuzzle[]; answers: boolean; lettered: boolean } = $props();

  const PER_PAGE = 4;
  /** The characters of an ID that fit under a board. */
  const lineLength = $derived(puzzles.length === 1 ? 110 : 55);

  const pages = $derived(
    range(Math.ceil(puzzles.length / PER_PAGE)).map((page) =>
      puzzles.slice(page * PER_PAGE, (page + 1) * PER_PAGE),
    ),
  );
</script>

{#snippet figure({ title, position, rating, solution }: PrintedPuzzle, answer: boolean)}
  {const { queens } = $derived(position)}
  {const found = $derived(
    answer && solution ? queensOf(solution).filter((queen) => !hasSquare(queens, queen)) : [],
  )}
  <figure>
    <figcaption>
      <strong>{title}</strong>{answer && solution ? '' : ` · ${gameDetail(position, rating)}`}
    </figcaption>
    <div class="picture">
      <Board {position} lettered={lettered && !answer} coordinates={answer ? undefined : 'chess'}>
        {#snippet shade()}
          <!-- Pale regions take a pencil, and let their borders show on a printer with no colour. -->
          {#if position.regions}<rect width="100%" height="100%" fill="#fff" opacity="0.5" />{/if}
        {/snippet}
        <Pieces rules={position} queens={found} given={queens} />
      </Board>
    </div>
    {#if !answer && makeId(position).length <= lineLength}<code>{makeId(position)}</code>{/if}
  </figure>
{/snippet}

<div class={['sheet', { single: puzzles.length === 1 }]}>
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
    --side: 84mm;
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
</style>
