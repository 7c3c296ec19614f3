import type { Command } from 'commander';
import { boardCommand, loadBoards, type BoardOptions } from '../board';
import { timeoutOption } from '../options';

export function addHint(program: Command): void {
  boardCommand(program, 'hint')
    .description('give the next queen and the reasons for it, or the queens to remove')
    .option('--json', 'print one line of JSON for each board')
    .addOption(timeoutOption())
    .action(async (argument: string, options: BoardOptions & { json?: true; timeout: number }) => {
      const boards = await loadBoards(argument, options);
      const { hintJson, hintLines } = await import('../reports/hint');
      const { printVerdicts } = await import('../reports/verdicts');
      await printVerdicts(boards, options.timeout, options.json ? hintJson : hintLines);
    });
}
