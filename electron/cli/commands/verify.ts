import type { Command } from 'commander';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { printLines } from '../output';

export function addVerify(program: Command): void {
  boardCommand(program, 'verify')
    .description('say whether a list of boards holds every solution exactly once')
    .option('--json', 'print one line of JSON')
    .action(async (argument: string, options: BoardOptions & { json?: true }) => {
      const { boards } = await loadBoards(argument, options);
      const { jsonReport, marksOf, textReport } = await import('../verify-report');
      const marks = marksOf(boards);
      if (marks.complete !== 'solutions') process.exitCode = 1;
      await printLines(options.json ? [jsonReport(marks)] : textReport(marks));
    });
}
