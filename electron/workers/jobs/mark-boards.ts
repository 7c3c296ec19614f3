import type { Position } from '@shared/board/position';
import { markList } from '@shared/gallery/marking';
import { eachBoard } from '@shared/notation/board-list';
import { chosenReading } from '@shared/notation/reading';
import type { MarkOrder, MarkReply } from '@shared/requests/gallery';

/** Stops at a board that is ambiguous even with the readings chosen so far. */
export function markBoards({ boards, chosen }: MarkOrder): MarkReply {
  let ambiguous: number | undefined;
  function* positions(): Generator<Position> {
    let index = 0;
    for (const board of eachBoard(boards)) {
      const reading = chosenReading(board, chosen);
      if (!reading) return void (ambiguous = index);
      yield reading.position;
      index++;
    }
  }
  const marks = markList(positions());
  return ambiguous === undefined ? marks : { ambiguous };
}
