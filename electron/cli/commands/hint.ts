import type { Command } from 'commander';
import { BOARD_ARGUMENT, loadBoards } from '../board';
import { printLines } from '../output';

export function addHint(program: Command): void {
  program
    .command('hint')
    .description('give the next queen and the reasons for it, or the queens to lift')
    .argument(...BOARD_ARGUMENT)
    .option('--json', 'print one line of JSON for each board')
    .action(async (argument: string, { json }: { json?: true }) => {
      const boards = await loadBoards(argument);
      const { jsonReport, textReport } = await import('../hint-report');
      await printLines(json ? jsonReport(boards) : textReport(boards));
    });
}
