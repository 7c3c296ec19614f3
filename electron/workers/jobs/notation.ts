import { readBoards, type ReadBoards } from '@shared/notation/read';
import type { Result } from '@shared/result';

/** Even at size 32, with every square filled, this many boards cross IPC in a moment. */
const MOST_BOARDS = 100;

interface BoardWindow {
  readonly text: string;
  /** The index of the first board wanted, counted from 0. */
  readonly from: number;
  readonly count: number;
}

export const notationJobs = {
  readBoards({ text, from, count }: BoardWindow): Result<ReadBoards> {
    const end = from + Math.min(count, MOST_BOARDS);
    return readBoards(text, (_board, index) => index >= from && index < end);
  },
};
