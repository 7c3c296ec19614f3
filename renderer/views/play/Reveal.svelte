<!-- @component What a win makes of a designed board: the rest fades, and the picture draws back to the middle, over its title. -->
<script lang="ts">
  import { squareAt, type Square } from '@shared/board/square';
  import { paintedRegions } from '@shared/design/painting';
  import type { FoundDesign } from '@shared/design/recognise';
  import { crownShape } from '../../board/drawing';
  import { BACKDROP, designShapes } from '../../board/reveal';
  import Shapes from '../../board/Shapes.svelte';

  const { design, painting, queens }: FoundDesign & { queens: readonly Square[] } = $props();
  const { size } = $derived(painting);

  const squares = $derived(
    paintedRegions(painting)
      .flat()
      .map((square) => squareAt(square, size)),
  );
  const middleOf = (lines: number[]): number => (Math.min(...lines) + Math.max(...lines) + 1) / 2;
</script>

<g class="reveal">
  <rect width={size} height={size} fill={BACKDROP} />
  <!-- So few squares are easier to read as a picture when they are small. -->
  <g
    class="picture"
    style:--across="{-middleOf(squares.map(({ col }) => col))}px"
    style:--down="{-middleOf(squares.map(({ row }) => row))}px"
  >
    <Shapes shapes={designShapes(painting)} />
    <g opacity="0.25"><Shapes shapes={[crownShape(queens, 0.55)]} /></g>
  </g>
  <text x="50%" y="87%" font-size={size / 13}>{design.title}</text>
</g>

<style>
  /* It waits for the queens' leap. With reduced motion it is simply there. */
  .reveal {
    animation: appear 0.7s 0.8s ease-in-out backwards;
  }

  .picture {
    transform: translate(50%, 44%) scale(0.66) translate(var(--across), var(--down));
    animation: draw-back 0.7s 1.5s ease-in-out backwards;
  }

  text {
    fill: var(--queen);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
    animation: appear 0.4s 2s ease-out backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes draw-back {
    from {
      transform: none;
    }
  }
</style>
