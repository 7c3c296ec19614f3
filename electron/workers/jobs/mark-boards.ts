import { isEmpty } from '@shared/board/position';
import { entryOf, markList, type ListEntry } from '@shared/gallery/marking';
import { eachBoard } from '@shared/notation/board-list';
import type { MarkOrder, MarkReply } from '@shared/requests/gallery';
import { fail } from '@shared/result';

/** Stops at a board that is ambiguous even with the readings chosen so far. */
export function markBoards({ boards, chosen }: MarkOrder): MarkReply {
  let ambiguous: number | undefined;
  function* entries(): Generator<ListEntry> {
    let index = 0;
    for (const board of eachBoard(boards)) {
      const entry = entryOf(board, chosen);
      if (entry) yield entry;
      else if (board.ambiguity) return void (ambiguous = index);
      index++;
    }
  }
  const report = markList(entries);
  if (ambiguous !== undefined) return { ambiguous };
  // The missing solutions of a board with regions or blocked squares would give a puzzle's answer away.
  if (!report.ok || isEmpty(report.value.board)) return report;
  return fail(['not-empty']);
}
