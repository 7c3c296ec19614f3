import type { Square } from '@shared/board/square';
import { clamp } from '@shared/range';

/** Where a key takes the cursor, as the ARIA grid pattern has it. */
export function squareAfterKey(event: KeyboardEvent, { row, col }: Square, size: number): Square | undefined {
  const far = event.ctrlKey || event.metaKey;
  const page = Math.ceil(size / 4);
  const targets: Partial<Record<string, [row: number, col: number]>> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [far ? 0 : row, 0],
    End: [far ? size : row, size],
    PageUp: [row - page, col],
    PageDown: [row + page, col],
  };
  const target = targets[event.key];
  return target && { row: clamp(target[0], 0, size - 1), col: clamp(target[1], 0, size - 1) };
}
