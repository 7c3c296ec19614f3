import { pairsOf } from '@shared/notation/record';
import { techniqueOf } from '@shared/deduce/evidence';
import { hintsToQueen } from '@shared/hint/hint';
import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
import { hintWords } from '@shared/hint/words/hint';
import { readerOf } from '@shared/hint/words/phrases';
import type { Verdict } from '@shared/solver/check/check';
import type { Board } from '../boards/loaded';
import type { VerdictWriter } from './verdicts';

interface NextMove {
  readonly action: 'place' | 'remove' | 'none';
  readonly squares: [row: number, col: number][];
  /** Each reason, with its steps indented under it. */
  readonly lines: string[];
  readonly techniques: readonly string[];
}

function nextMoveOn({ attempt }: Board, verdict: Verdict): NextMove {
  const audience = readerOf(attempt.puzzle);
  const hints = hintsToQueen(attempt, verdict);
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

export const hintJson: VerdictWriter = (board, verdict) => {
  const { action, squares, lines, techniques } = nextMoveOn(board, verdict);
  return [JSON.stringify({ action, squares, text: lines.join('\n'), techniques })];
};

export const hintLines: VerdictWriter = (board, verdict, name) => {
  const { lines } = nextMoveOn(board, verdict);
  return name ? [`${name}:`, ...lines.map((line) => `  ${line}`)] : lines;
};
