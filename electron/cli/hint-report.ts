import { adviceFor } from '@shared/puzzle/advice';
import { boardName, type Boards } from './board';
import { pairsOf } from './pairs';

export function* jsonReport({ boards }: Boards): Generator<string> {
  for (const { attempt } of boards) {
    const { action, squares, lines } = adviceFor(attempt);
    yield JSON.stringify({ action, squares: pairsOf(squares), text: lines.join('\n') });
  }
}

export function* textReport({ total, boards }: Boards): Generator<string> {
  let number = 0;
  for (const board of boards) {
    const { lines } = adviceFor(board.attempt);
    yield* total > 1 ? [`${boardName(board, ++number)}:`, ...lines.map((line) => `  ${line}`)] : lines;
  }
}
