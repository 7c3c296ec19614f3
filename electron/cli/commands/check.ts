import type { Command } from 'commander';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { printLines } from '../output';

export function addCheck(program: Command): void {
  boardCommand(program, 'check')
    .description('say whether each board is solved, in conflict, completable or a dead end')
    .option('--json', 'print one line of JSON for each board')
    .action(async (argument: string, options: BoardOptions & { json?: true }) => {
      const boards = await loadBoards(argument, options);
      const { jsonReport, textReport } = await import('../check-report');
      await printLines(options.json ? jsonReport(boards) : textReport(boards));
    });
}
