<!-- @component A page of solutions, in SVG. It paints by attributes alone, so that it can be saved as a file. -->
<script lang="ts">
  import { queensOf } from '@shared/board/position';
  import { hasSquare } from '@shared/board/square';
  import { TURNS } from '@shared/solver/count/turn';
  import { crownShape, dotShape, groundShapes, type Shape } from '../../../board/drawing';
  import Shapes from '../../../board/Shapes.svelte';
  import { TURN_SIGNS } from '../words';
  import type { PosterContent } from './content';
  import { gridOf, PAGE } from './layout';

  const { content }: { content: PosterContent } = $props();
  const id = $props.id();

  /** In millimetres: the smallest square that a crown reads well on. */
  const CROWN_SQUARE = 1.2;

  const { title, subtitle, position, boards } = $derived(content);
  const { size, queens: fixed } = $derived(position);
  const { side, placeOf } = $derived(gridOf(boards.length));
  const type = $derived(Math.min(4.2, 0.125 * side));
  const draw = $derived((queens: typeof fixed) =>
    side / size >= CROWN_SQUARE ? crownShape(queens, 1) : dotShape(queens, size),
  );
  const inAccent = (shape: Shape): Shape => ({ ...shape, [shape.fill ? 'fill' : 'stroke']: 'var(--accent)' });
  const key = $derived([
    ...(fixed.length > 0 ? ['Fixed queens are purple.'] : []),
    ...TURNS.filter((turn) => boards.some((board) => board.turn === turn)).map(
      (turn) => `${TURN_SIGNS[turn]}: the same after a ${turn} turn.`,
    ),
  ]);
</script>

<svg
  width="{PAGE.width}mm"
  height="{PAGE.height}mm"
  viewBox="0 0 {PAGE.width} {PAGE.height}"
  font-family="Inter, sans-serif"
  role="img"
  aria-label={title}
>
  <defs>
    <g {id}>
      <Shapes shapes={groundShapes(position)} />
      <path d="M0 0H{size}V{size}H0z" fill="none" stroke="var(--border)" stroke-width={size / 130} />
      <Shapes shapes={[inAccent(draw(fixed))]} />
    </g>
  </defs>
  <rect width={PAGE.width} height={PAGE.height} fill="white" />
  <g text-anchor="middle">
    <text
      x={PAGE.width / 2}
      y="24"
      font-size={Math.min(10, 310 / title.length)}
      font-weight="700"
      fill="var(--text)"
    >
      {title}
    </text>
    <text x={PAGE.width / 2} y="32.5" font-size="4.2" fill="var(--text-soft)">{subtitle}</text>
  </g>
  {#each boards as { solution, tag, turn }, at (at)}
    {const { x, y } = $derived(placeOf(at))}
    <g transform="translate({x.toFixed(2)} {y.toFixed(2)})" font-size={type.toFixed(2)}>
      <g transform="scale({(side / size).toFixed(4)})">
        <use href="#{id}" />
        <Shapes shapes={[draw(queensOf(solution).filter((queen) => !hasSquare(fixed, queen)))]} />
      </g>
      <text y={(side + 1.15 * type).toFixed(2)} fill="var(--text-soft)">{tag}</text>
      {#if turn}
        <text
          x={side.toFixed(2)}
          y={(side + 1.15 * type).toFixed(2)}
          text-anchor="end"
          font-weight="700"
          fill="var(--accent)"
        >
          {TURN_SIGNS[turn]}
        </text>
      {/if}
    </g>
  {/each}
  <g font-size="3" fill="var(--text-soft)">
    <text x={PAGE.margin} y={PAGE.height - 10}>{key.join(' ')}</text>
    <text x={PAGE.width - PAGE.margin} y={PAGE.height - 10} text-anchor="end">Queenside</text>
  </g>
</svg>
