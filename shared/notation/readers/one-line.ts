import { sizeName } from '../../board/size';
import { Misread } from '../misread';
import type { ReadBoard } from '../reading';
import type { TextCursor } from '../text-cursor';
import { readAlgebraic } from './algebraic';
import { readFen } from './fen';
import { itemsOf, LONGEST_LINE } from './fields';
import { readId } from './id';
import { readJson } from './json';
import { isOnlySize, labelsOf, sizeInLabel } from './label';
import { readList } from './list';
import { titleOfLabel } from './title';

/** The forms that put a board on one line, without brackets. */
export function readOneLine(cursor: TextCursor, size?: number, label?: string): ReadBoard[] | undefined {
  const text = cursor.rest.trim();
  if (text.length > LONGEST_LINE) return undefined;
  const oneLine = { text, items: itemsOf(text), line: cursor.line, label, size };
  const board = readList(oneLine) ?? readAlgebraic(oneLine) ?? readFen(oneLine) ?? readId(oneLine);
  if (board) cursor.nextLine();
  return board && [board];
}

/** A board after a label: `Solution 2: …`, `q = …` or `2) …`. */
export function readLabelled(cursor: TextCursor): Iterable<ReadBoard> | undefined {
  const start = cursor.mark();
  for (const written of labelsOf(cursor.rest)) {
    cursor.at += written.length;
    const label = written.trim();
    const size =
      cursor.rest.trim() === '' && !isOnlySize(label) ? undefined : sizeInLabel(label, cursor.line);
    const boards = readJson(cursor) ?? readOneLine(cursor, size, label);
    if (boards) return labelled(boards, titleOfLabel(label), size);
    cursor.rewind(start);
  }
  return undefined;
}

function* labelled(boards: Iterable<ReadBoard>, title?: string, size?: number): Generator<ReadBoard> {
  for (const board of boards) {
    const sizes = board.readings.map(({ position }) => position.size);
    if (size !== undefined && !sizes.includes(size)) {
      throw new Misread(
        board.line,
        `This board is ${sizeName(sizes[0])}, but its label says ${sizeName(size)}.`,
      );
    }
    yield title === undefined ? board : { ...board, title };
  }
}
