<script lang="ts">
  import { solvedPosition, type Position } from '@shared/board/position';
  import { KIND_NAMES, type Kind } from '@shared/board/rules';
  import { ruleText } from '@shared/wording/rule-text';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { shell, opener } = useServices();

  const mapOf = (rows: string): number[] => Array.from(rows.replaceAll(' ', ''), Number);
  const EXAMPLES: { kind: Kind; position: Position }[] = [
    {
      kind: 'classic',
      position: {
        ...solvedPosition([1, 3, 0, 2, 4]),
        blocked: [
          { row: 1, col: 1 },
          { row: 3, col: 3 },
          { row: 4, col: 0 },
        ],
      },
    },
    {
      kind: 'regions',
      position: {
        ...solvedPosition([1, 3, 0, 2, 4]),
        regions: { kind: 'regions', map: mapOf('00011 20111 22314 23334 23444') },
      },
    },
    {
      kind: 'no-touching',
      position: {
        ...solvedPosition([0, 3, 1, 4, 2]),
        regions: { kind: 'no-touching', map: mapOf('00111 02213 02233 04433 44443') },
      },
    },
  ];

  function startLesson(): void {
    onclose();
    void opener.open({ step: 1 });
  }
</script>

<Dialog title="How to play" width={50} textOnly {onclose}>
  <p>Fill the board with queens, so that none attacks another. There are three kinds of puzzle.</p>
  <div class="grid note examples">
    {#each EXAMPLES as { kind, position } (kind)}
      <figure>
        <div><Thumbnail {position} /></div>
        <figcaption>
          <strong class="block">{KIND_NAMES[kind]}</strong> <span class="soft">{ruleText(position)}</span>
        </figcaption>
      </figure>
    {/each}
  </div>
  <p>
    A puzzle has one solution, which reasoning alone will find. A queen in a frame is given, and cannot move.
    Attacks pass over blocked squares.
  </p>
  <h3>Queens, crosses and pencil</h3>
  <p>
    With Queen, a click places or removes a queen, and a right-click crosses out a square that stays empty.
    With Cross, one click crosses, a second makes a queen and a third clears, and a right-click places a queen
    at once.
  </p>
  <p>
    Drag from an empty square to cross out many, from a cross to erase them, and from a queen to move her.
    Switch to Pencil to try an idea: then keep those queens, or say that it failed, which crosses out the
    first.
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
    <button class="primary" onclick={startLesson}>Start the journey</button>
  {/snippet}
</Dialog>

<style>
  .examples {
    --columns: 3;
    text-align: center;
  }

  figure div {
    max-width: 8rem;
    margin: 0 auto 0.3rem;
  }

  h3 {
    margin-bottom: calc(0.2rem - var(--gap));
  }
</style>
