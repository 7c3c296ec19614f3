import { isSolved } from '../../board/conflict';
import { fillsEachColumn } from '../../board/position';
import { noUnreadLines } from '../unread';
import { Misread, orMisread } from './misread';
import { scanText, type Found } from './scan';
import { leadingWord, sizeInLabel } from './text/label';

// A doubtful line is a board only if it looks like the text's other boards, or if there is no other.

/** How much a line shows that it is a board. The lines that show most say what the text's boards look like. */
const EVIDENCE = { damaged: 0, readable: 1, eachColumnOnce: 2, solution: 3, sure: 4 };

/**
 * A stated size settles any doubt. Squares and pairs that cannot be read may be code, if they follow other
 * words.
 * Accepts: `n = 4⏎d3`. Refuses: `4x4: b4 d3 ? c1`. Skips: `B = [Q1,Q2,Q3,Q4]`, `n = 4⏎Steps: 1023`.
 */
export function isSure({ match, label, statedSize }: Found): boolean {
  if (statedSize > 0 && match.size === statedSize && (!label || sizeInLabel(label))) return true;
  const isNamedSquares = match.form === 'algebraic' || match.form === 'pairs';
  return match.sure && !(isNamedSquares && label && orMisread(match.read) instanceof Misread);
}

/**
 * A board's form, size and label, without the label's numbers. With no label, a run of digits is a form of its
 * own.
 * Accepts as two: `No. 1: 2413⏎No. 2: 1 1 3 3`. Accepts: `2 4 1 3⏎1133`, `Mine: 2413⏎Steps: 1023`.
 * Skips: `Date: 20270102`.
 */
export function lookOf({ match, first, label }: Found, size = match.size): string {
  const words = (label || leadingWord(first.body)).replace(/[\d\s]+/g, '').toLowerCase();
  return `${match.form} ${size} ${words || String(first.items.length === 1)}`;
}

/** What the text's boards look like. */
export function usualLooksIn(text: string): Set<string> {
  const looks = new Set<string>();
  let most = EVIDENCE.damaged;
  scanText(text, noUnreadLines(), (found) => {
    const sure = isSure(found);
    if (!sure && most === EVIDENCE.sure) return false;
    const evidence = sure ? EVIDENCE.sure : evidenceIn(found);
    if (evidence > most) looks.clear();
    if (evidence >= most) looks.add(lookOf(found));
    most = Math.max(most, evidence);
    return sure;
  });
  return looks;
}

function evidenceIn({ match }: Found): number {
  const board = orMisread(match.read);
  if (board instanceof Misread) return EVIDENCE.damaged;
  const { position } = board.readings[0];
  if (position.size < 4 || !fillsEachColumn(position)) return EVIDENCE.readable;
  return isSolved(position) ? EVIDENCE.solution : EVIDENCE.eachColumnOnce;
}
