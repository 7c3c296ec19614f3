import type { Solution } from '@shared/board/position';
import { darkSquares, QUEEN } from '../../board/shapes';

const LEAST_PIXELS = 1200;

/** A PNG of a solution, in the colours that the page has now. */
export async function pictureOf(solution: Solution): Promise<Uint8Array<ArrayBuffer>> {
  const size = solution.length;
  const cell = Math.ceil(LEAST_PIXELS / size);
  const canvas = new OffscreenCanvas(size * cell, size * cell);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.scale(cell, cell);
  pen.fillStyle = colourOf('--square-light');
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = colourOf('--square-dark');
  pen.fill(new Path2D(darkSquares(size)));
  pen.fillStyle = colourOf('--queen');
  solution.forEach((col, row) => {
    pen.setTransform(cell, 0, 0, cell, col * cell, row * cell);
    pen.fill(new Path2D(QUEEN));
  });
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A token holds both themes' colours. Only an element that uses it shows which one applies. */
function colourOf(token: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.fill = `var(${token})`;
  const { fill } = getComputedStyle(probe);
  probe.remove();
  return fill;
}
