import type { Command } from 'commander';
import { BOARD_ARGUMENT, loadBoards } from '../board';
import { printLines } from '../output';
import { pairsOf } from '../pairs';

export function addHint(program: Command): void {
  program
    .command('hint')
    .description('give the next queen and the reasons for it, or the queens to lift')
    .argument(...BOARD_ARGUMENT)
    .option('--json', 'print one line of JSON for each board')
    .action(printHints);
}

async function printHints(argument: string, { json }: { json?: true }): Promise<void> {
  const { total, boards } = await loadBoards(argument);
  const { adviceFor } = await import('@shared/puzzle/advice');
  let number = 0;
  for (const board of boards) {
    const { action, squares, lines } = adviceFor(board.attempt);
    number++;
    if (json) {
      await printLines([JSON.stringify({ action, squares: pairsOf(squares), text: lines.join('\n') })]);
    } else {
      await printLines(total > 1 ? [`Board ${number}`, ...lines, ''] : lines);
    }
  }
}
