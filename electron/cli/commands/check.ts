import type { Command } from 'commander';
import { BOARD_ARGUMENT, loadBoards } from '../board';
import { printLines } from '../output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether each board is solved, in conflict, completable or a dead end')
    .argument(...BOARD_ARGUMENT)
    .option('--json', 'print one line of JSON for each board')
    .action(async (argument: string, { json }: { json?: true }) => {
      const boards = await loadBoards(argument);
      const { jsonReport, textReport } = await import('../check-report');
      await printLines(json ? jsonReport(boards) : textReport(boards));
    });
}
