import type { Command } from 'commander';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { timeoutOption } from '../options';

export function addCheck(program: Command): void {
  boardCommand(program, 'check')
    .description('say whether each board is solved, in conflict, completable or a dead end')
    .option('--json', 'print one line of JSON for each board')
    .addOption(timeoutOption())
    .action(async (argument: string, options: BoardOptions & { json?: true; timeout: number }) => {
      const boards = await loadBoards(argument, options);
      const { checkJson, checkLines } = await import('../reports/check');
      const { printVerdicts } = await import('../reports/verdicts');
      await printVerdicts(boards, options.timeout, options.json ? checkJson : checkLines);
    });
}
