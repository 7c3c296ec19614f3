import { pairsOf } from '@shared/notation/record';
import { techniqueOf } from '@shared/puzzle/evidence';
import { hintsToQueen } from '@shared/puzzle/hint';
import { TECHNIQUE_NAMES } from '@shared/puzzle/technique';
import { hintWords } from '@shared/puzzle/words/hint';
import { readerOf } from '@shared/puzzle/words/phrases';
import { boardName, type Board, type Boards } from './board';

interface Report {
  readonly action: 'place' | 'remove' | 'none';
  readonly squares: [row: number, col: number][];
  /** Each reason, with its steps indented under it. */
  readonly lines: readonly string[];
  readonly techniques: readonly string[];
}

function reportOn({ attempt }: Board): Report {
  const audience = readerOf(attempt.puzzle);
  const hints = hintsToQueen({ ...attempt, crosses: [] });
  const lines = hints.flatMap((hint) => {
    const { title, why, steps, doIt } = hintWords(hint, audience);
    return [
      'action' in hint && hint.action === 'cross' ? `${title}: ${why}` : why,
      ...steps.map((step) => `  ${step}`),
      ...('action' in hint && hint.action === 'place' ? [`${String(doIt)}.`] : []),
    ];
  });
  const used = new Set(hints.flatMap((hint) => techniqueOf(hint) ?? []));
  const techniques = [...used].map((technique) => TECHNIQUE_NAMES[technique]);
  const last = hints[hints.length - 1];
  if (!('action' in last) || last.action === 'cross')
    return { action: 'none', squares: [], lines, techniques };
  return { action: last.action, squares: pairsOf(last.squares), lines, techniques };
}

export function* jsonReport({ boards }: Boards): Generator<string> {
  for (const board of boards) {
    const { action, squares, lines, techniques } = reportOn(board);
    yield JSON.stringify({ action, squares, text: lines.join('\n'), techniques });
  }
}

export function* textReport({ total, boards }: Boards): Generator<string> {
  let number = 0;
  for (const board of boards) {
    const { lines } = reportOn(board);
    yield* total > 1 ? [`${boardName(board, ++number)}:`, ...lines.map((line) => `  ${line}`)] : lines;
  }
}
