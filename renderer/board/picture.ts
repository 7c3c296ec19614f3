import type { Position } from '@shared/board/position';
import { crownShape, groundShapes, type Shape } from './drawing';
import { tiles } from './shapes';

const LEAST_PIXELS = 1200;

/** The words of a card. */
export type Caption = Record<'title' | 'detail' | 'rule' | 'id', string>;

/** A PNG of a position, in the colours that the page has now. */
export async function pictureOf(position: Position): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = boardCanvas(
    position,
    [crownShape(position.queens)],
    Math.ceil(LEAST_PIXELS / position.size),
  );
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A puzzle to send to a friend. It is light in both themes, and its words stay clear of the board so that it reads back. */
export async function cardOf(
  puzzle: Position,
  { title, detail, rule, id }: Caption,
): Promise<HTMLCanvasElement> {
  const frames = { d: tiles(puzzle.queens), stroke: 'var(--queen)', width: 0.028 };
  const board = boardCanvas(puzzle, [frames, crownShape(puzzle.queens)], Math.round(900 / puzzle.size), true);
  const [width, top] = [1080, 200];
  const foot = top + board.height;
  const idLines = id.match(/.{1,64}/g) ?? [];
  const lines: (readonly [text: string, y: number, font: string, colour: string])[] = [
    [title, 100, '700 60px Inter', '#23202b'],
    [detail, 152, '28px Inter', '#5d5868'],
    [rule, foot + 66, '26px Inter', '#23202b'],
    ...idLines.map((line, at) => [line, foot + 114 + 32 * at, '24px "JetBrains Mono"', '#5d5868'] as const),
  ];
  await Promise.all(lines.map(([, , font]) => document.fonts.load(font)));

  const canvas = Object.assign(document.createElement('canvas'), {
    width,
    height: foot + 130 + 32 * idLines.length,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: '#fff', textAlign: 'center' });
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(board, Math.round((width - board.width) / 2), top);
  pen.strokeRect(Math.round((width - board.width) / 2), top, board.width, board.height);
  for (const [text, y, font, fillStyle] of lines)
    Object.assign(pen, { font, fillStyle }).fillText(text, width / 2, y, width - 80);
  return canvas;
}

function boardCanvas(
  position: Position,
  pieces: readonly Shape[],
  cell: number,
  light = false,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(position.size * cell, position.size * cell);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.lineCap = 'round';
  const shapes = withPlainColours([...groundShapes(position), ...pieces], Boolean(position.regions), light);
  for (const { d, fill, stroke, width = 0, scale = 1 } of shapes) {
    pen.setTransform(cell * scale, 0, 0, cell * scale, 0, 0);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) pen.fill(new Path2D(d));
    if (stroke) pen.stroke(new Path2D(d));
  }
  return canvas;
}

/** A token holds both themes' colours. Only an element that uses it shows which one applies. */
function withPlainColours(shapes: readonly Shape[], coloured: boolean, light: boolean): Shape[] {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.classList.toggle('coloured', coloured);
  probe.classList.toggle('paper', light);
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
