import type { Command } from 'commander';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { printLines } from '../output';

export function addHint(program: Command): void {
  boardCommand(program, 'hint')
    .description('give the next queen and the reasons for it, or the queens to lift')
    .option('--json', 'print one line of JSON for each board')
    .action(async (argument: string, options: BoardOptions & { json?: true }) => {
      const boards = await loadBoards(argument, options);
      const { jsonReport, textReport } = await import('../hint-report');
      await printLines(options.json ? jsonReport(boards) : textReport(boards));
    });
}
