import { MARKING_REFUSALS } from '@shared/gallery/marking-refusal';
import { inWords } from '@shared/result';
import type { Command } from 'commander';
import { BadInput } from '../bad-input';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { printLines } from '../output';

export function addVerify(program: Command): void {
  boardCommand(program, 'verify')
    .description('say whether a list of boards holds every solution exactly once')
    .option('--json', 'print one line of JSON')
    .action(async (argument: string, options: BoardOptions & { json?: true }) => {
      const { entries, unread } = await loadBoards(argument, options, true);
      const { markList } = await import('@shared/gallery/marking');
      const { jsonReport, textReport } = await import('../reports/verify');
      const marks = markList(entries);
      if (!marks.ok) throw new BadInput(inWords(MARKING_REFUSALS, marks.error));
      const report = marks.value;
      if (report.complete !== 'solutions') process.exitCode = 1;
      await printLines(options.json ? [jsonReport(report, unread)] : textReport(report));
    });
}
