import type { Position } from '@shared/board/position';
import { crownShape, groundShapes, type Shape } from './drawing';

const LEAST_PIXELS = 1200;

/** A PNG of a position, in the colours that the page has now. */
export async function pictureOf(position: Position): Promise<Uint8Array<ArrayBuffer>> {
  const cell = Math.ceil(LEAST_PIXELS / position.size);
  const canvas = new OffscreenCanvas(position.size * cell, position.size * cell);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.lineCap = 'round';
  const shapes = withPlainColours(
    [...groundShapes(position), crownShape(position.queens)],
    Boolean(position.regions),
  );
  for (const { d, fill, stroke, width = 0, scale = 1 } of shapes) {
    pen.setTransform(cell * scale, 0, 0, cell * scale, 0, 0);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) pen.fill(new Path2D(d));
    if (stroke) pen.stroke(new Path2D(d));
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A token holds both themes' colours. Only an element that uses it shows which one applies. */
function withPlainColours(shapes: readonly Shape[], coloured: boolean): Shape[] {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.classList.toggle('coloured', coloured);
  const plain = (colour?: string): string | undefined => {
    probe.style.fill = colour ?? '';
    return colour && getComputedStyle(probe).fill;
  };
  const resolved = shapes.map((shape) => ({
    ...shape,
    fill: plain(shape.fill),
    stroke: plain(shape.stroke),
  }));
  probe.remove();
  return resolved;
}
