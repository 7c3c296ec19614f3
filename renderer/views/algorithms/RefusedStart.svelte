<!-- @component A position that the searches cannot start from, and why. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';

  interface Props {
    position: Position;
    reason: string;
    onempty: () => void;
  }

  const { position, reason, onempty }: Props = $props();
</script>

<div class="refused">
  <div>
    <Board {position} coordinates="indices" label="The current game">
      <Pieces rules={position} queens={position.queens} />
    </Board>
  </div>
  <div class="card danger">
    <h2>The search cannot start here</h2>
    <p role="alert">{reason}</p>
    <div class="row"><button class="primary" onclick={onempty}>Start from an empty board</button></div>
  </div>
</div>

<style>
  .refused {
    display: grid;
    flex: 1;
    grid-template: minmax(16rem, 1fr) / minmax(0, 75vh) minmax(0, 26rem);
    justify-content: center;
    gap: var(--page-gap);
  }

  .card {
    align-self: center;
  }
</style>
