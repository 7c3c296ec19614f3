<script lang="ts">
  import { emptyPosition, solvedPosition } from '@shared/board/position';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { shell, starter } = useServices();

  const EXAMPLES = [
    { caption: 'Solved', queens: solvedPosition([1, 3, 0, 2]).queens },
    {
      caption: 'A diagonal runs the whole board',
      queens: solvedPosition([0, 2, 1, 3]).queens.filter(({ row }) => row % 3 === 0),
    },
  ];

  function startLesson(): void {
    onclose();
    void starter.lesson(0);
  }
</script>

<Dialog title="How to play" width={42} {onclose}>
  <p>
    Put one queen in every row, so that no two share a row, a column or a diagonal. Those are a queen’s four
    <strong>lanes</strong>, and two queens in one lane are in <strong>conflict</strong>.
  </p>
  <div class="examples">
    {#each EXAMPLES as { caption, queens } (caption)}
      <figure>
        <div><Board position={emptyPosition(4)}><Pieces rules={{ size: 4 }} {queens} /></Board></div>
        <figcaption class="soft">{caption}</figcaption>
      </figure>
    {/each}
  </div>
  <h3>Queens and crosses</h3>
  <p>
    Click to place or lift a queen, and drag to move one. Right-click, or switch to Cross, to note that a
    square stays empty; drag to cross out many. Dots show the squares that your queens attack. Bookmark the
    board before a guess, and you can return to it.
  </p>
  <h3>Puzzles</h3>
  <p>
    A puzzle has one solution, which reasoning alone will find. Its given queens stand on tiles and cannot
    move. No queen may stand on a blocked square, but attacks pass over it.
  </p>
  <h3>When you are stuck</h3>
  <p>
    Press Hint once to learn where to look, again to see why, and a third time to make the move. Check tells
    you whether the board can still be completed. Both count as help, as does Show a solution, and your
    records keep those wins apart.
  </p>
  <h3>Your games</h3>
  <p>
    Every move is saved, and unfinished games wait in Puzzles. To bring in a board or a puzzle ID, paste it or
    drop its file on the window.
  </p>
  {#snippet actions()}
    <button onclick={() => (shell.dialog = 'shortcuts')}>Keyboard shortcuts</button>
    <button class="primary" onclick={startLesson}>Start the lesson</button>
  {/snippet}
</Dialog>

<style>
  .examples {
    display: flex;
    justify-content: space-evenly;
    text-align: center;
  }

  figure div {
    width: 8rem;
    height: 8rem;
    margin: 0 auto 0.3rem;
  }

  h3 {
    margin-bottom: calc(0.2rem - var(--gap));
  }
</style>
