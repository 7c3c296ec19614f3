import { FORMATS } from '@shared/notation/format';
import { ALGORITHMS } from '@shared/solver/textbook/search';
import { Option, type Command } from 'commander';
import { boardCommand, loadBoard, type BoardOptions } from '../board';
import { symmetryOption, numberParser } from '../options';
import type { SolveOptions } from '../solving';

export function addSolve(program: Command): void {
  boardCommand(program, 'solve')
    .description("print a board's solutions in order")
    .addOption(new Option('--format <FORMAT>', 'how to write them').choices(FORMATS).default('json'))
    .addOption(new Option('--algorithm <NAME>', 'use a slower, textbook search').choices(ALGORITHMS))
    .option('--distinct', 'one for each family of rotations and mirrors (empty boards only)')
    .addOption(symmetryOption())
    .option('--from <K>', 'start at solution number K', numberParser('--from', 1))
    .option('--limit <M>', 'stop after M solutions', numberParser('--limit', 1))
    .action(async (argument: string, options: BoardOptions & SolveOptions) => {
      const { position } = await loadBoard(argument, options);
      const { printSolutions } = await import('../solving');
      await printSolutions(position, options);
    });
}
