import type { Turn } from '@shared/solver/count/turn';
import type { Command } from 'commander';
import { boardCommand, loadBoard, type BoardOptions } from '../board';
import { symmetryOption, numberParser } from '../options';
import { printLines } from '../output';

interface Options extends BoardOptions {
  readonly distinct?: true;
  readonly symmetry?: Turn;
  readonly threads?: number;
}

const MOST_THREADS = 1024;

export function addCount(program: Command): void {
  boardCommand(program, 'count')
    .description("print the number of a board's solutions")
    .option('--distinct', 'count rotations and mirrors as one (empty boards only)')
    .addOption(symmetryOption())
    .option('--threads <T>', 'use at most this many cores', numberParser('--threads', 1, MOST_THREADS))
    .action(async (argument: string, options: Options) => {
      const { position } = await loadBoard(argument, options);
      const { checkList, listLength } = await import('../counting');
      const list = { position, distinct: options.distinct, turn: options.symmetry };
      checkList(list);
      await printLines([String(await listLength(list, options.threads))]);
    });
}
