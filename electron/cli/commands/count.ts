import type { Command } from 'commander';
import { BOARD_ARGUMENT, loadBoard } from '../board';
import { wholeNumber } from '../options';
import { printLines } from '../output';

const MOST_THREADS = 1024;

export function addCount(program: Command): void {
  program
    .command('count')
    .description("print the number of a board's solutions")
    .argument(...BOARD_ARGUMENT)
    .option('--distinct', 'count rotations and mirrors as one (empty boards only)')
    .option('--threads <T>', 'use at most this many cores', wholeNumber('--threads', 1, MOST_THREADS))
    .action(async (argument: string, { distinct, threads }: { distinct?: true; threads?: number }) => {
      const { position } = await loadBoard(argument);
      const { checkDistinct, countOf, totalOf } = await import('../counting');
      checkDistinct(position, distinct);
      await printLines([String(totalOf(position, await countOf(position, threads), distinct))]);
    });
}
