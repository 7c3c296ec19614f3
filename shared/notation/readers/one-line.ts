import { sizeName } from '../../board/size';
import { Misread } from '../misread';
import type { ReadBoard } from '../reading';
import type { Source } from '../source';
import { readAlgebraic } from './algebraic';
import { readFen } from './fen';
import { itemsOf, LONGEST_LINE } from './fields';
import { readId } from './id';
import { readJson } from './json';
import { isOnlySize, labelsOf, sizeInLabel } from './label';
import { readList } from './list';
import { titleOfLabel } from './title';

/** The forms that put a board on one line, without brackets. */
export function readOneLine(source: Source, size?: number, label?: string): ReadBoard[] | undefined {
  const text = source.rest.trim();
  if (text.length > LONGEST_LINE) return undefined;
  const oneLine = { text, items: itemsOf(text), line: source.line, label, size };
  const board = readList(oneLine) ?? readAlgebraic(oneLine) ?? readFen(oneLine) ?? readId(oneLine);
  if (board) source.nextLine();
  return board && [board];
}

/** A board after a label: `Solution 2: …`, `q = …` or `2) …`. */
export function readLabelled(source: Source): Iterable<ReadBoard> | undefined {
  const start = source.mark();
  for (const written of labelsOf(source.rest)) {
    source.at += written.length;
    const label = written.trim();
    const size =
      source.rest.trim() === '' && !isOnlySize(label) ? undefined : sizeInLabel(label, source.line);
    const boards = readJson(source) ?? readOneLine(source, size, label);
    if (boards) return labelled(boards, titleOfLabel(label), size);
    source.rewind(start);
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
