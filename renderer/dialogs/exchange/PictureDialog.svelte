<script lang="ts">
  import type { Position } from '@shared/board/position';
  import type { Pixels } from '@shared/picture/pixels';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import PicturedBoard from './PicturedBoard.svelte';

  const { onedit, onclose }: { onedit: (position: Position) => void; onclose: () => void } = $props();
  const { exchange, opener } = useServices();

  const { name, picture, error } = $derived(exchange);
  /** The board with the player's corrections. Another picture replaces it. */
  let attempt = $derived(picture?.attempt);

  function paint(canvas: HTMLCanvasElement, { width, height, data }: Pixels): void {
    Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  }

  function play(withMarks: boolean): void {
    if (!attempt) return;
    const board = withMarks ? attempt : { ...attempt, queens: [], crosses: [] };
    void opener.open({ board, from: 'picture' });
    onclose();
  }
</script>

<Dialog title="Import a picture" width={50} {onclose}>
  {#if picture && attempt}
    {const { crop } = $derived(picture)}
    <div class="sides">
      <figure class="stack tight">
        <figcaption class="clipped">{name || 'Your picture'}</figcaption>
        <div class="picture" role="img" aria-label="The board in the picture">
          <canvas {@attach (canvas) => paint(canvas, crop)}></canvas>
        </div>
      </figure>
      <PicturedBoard read={picture.attempt} {attempt} onchange={(mended) => (attempt = mended)} />
    </div>
  {/if}
  <p class={error ? 'error' : 'soft'} role="status" hidden={Boolean(picture)}>
    {error ?? 'Reading the picture…'}
  </p>
  {#snippet actions()}
    <button style:margin-right="auto" onclick={() => exchange.open()}>Choose a file…</button>
    <button onclick={onclose}>Cancel</button>
    {#if attempt}
      <button onclick={() => attempt && onedit(attempt.puzzle)}>Open in editor</button>
      {#if attempt.queens.length + attempt.crosses.length > 0}
        <button onclick={() => play(false)}>Start without marks</button>
      {/if}
      {#key picture}
        <button class="primary" onclick={() => play(true)} {@attach (button) => button.focus()}>
          Open board
        </button>
      {/key}
    {/if}
  {/snippet}
</Dialog>

<style>
  .sides {
    --board: clamp(11rem, 100vh - 24rem, 22rem);
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  canvas {
    display: block;
    width: 100%;
    height: var(--board);
    object-fit: contain;
  }
</style>
