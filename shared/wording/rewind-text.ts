import type { Names } from '../board/names';
import { squareAt, type Square } from '../board/square';
import { canName, piecesCount, piecesName } from '../hint/words/phrases';
import type { Marks } from '../play/move';

/** What Rewind has changed. Nothing marks these pieces, so many are only counted. */
export function rewindText(before: Marks, after: Marks, size: number, names: Names): string {
  const audience = { names, seesMarks: true };
  const none = (): Record<'queens' | 'crosses' | 'pencil', Square[]> => ({
    queens: [],
    crosses: [],
    pencil: [],
  });
  const [removed, restored, unkept] = [none(), none(), none()];
  const KINDS = { queen: 'queens', shown: 'queens', cross: 'crosses', pencil: 'pencil' } as const;
  for (const index of new Set([...before.keys(), ...after.keys()])) {
    const [was, now] = [before.get(index), after.get(index)].map((mark) => mark && KINDS[mark]);
    const square = squareAt(index, size);
    if (was === 'queens' && now === 'pencil') unkept.queens.push(square);
    else if (was !== now) {
      if (was) removed[was].push(square);
      if (now) restored[now].push(square);
    }
  }
  const [gone, inPencil, back] = [removed, unkept, restored].map((pieces) =>
    canName(audience, Object.values(pieces).flat()) ? piecesName(audience, pieces) : piecesCount(pieces),
  );
  return [
    gone && `It removed ${gone}.`,
    inPencil && `It turned ${inPencil} back to pencil.`,
    back && `It put back ${back}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
