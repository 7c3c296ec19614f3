import { parseSize, sizeName } from '@shared/board/size';
import { dailyRequest } from '@shared/puzzle/daily';
import { localDay, parseDay } from '@shared/puzzle/day';
import type { PuzzleRequest } from '@shared/puzzle/generate';
import { GRADE_NAMES, LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, parseLevel } from '@shared/puzzle/level';
import { Option, type Command } from 'commander';
import { orBadInput } from '../bad-input';
import { printLines } from '../output';
import { pairsOf } from '../pairs';

interface Options {
  readonly size: string;
  readonly level: string;
  readonly seed?: string;
  readonly daily?: string | true;
  readonly json?: true;
}

export function addPuzzle(program: Command): void {
  const daily = new Option('--daily [YYYY-MM-DD]', "that day's puzzle, or today's");
  program
    .command('puzzle')
    .description('make a puzzle that has one solution')
    .option('--size <N>', `from ${MIN_PUZZLE_SIZE} to ${MAX_PUZZLE_SIZE}`, '8')
    .option('--level <LEVEL>', LEVELS.join(', '), 'medium')
    .option('--seed <TEXT>', 'the same text gives the same puzzle')
    .addOption(daily.conflicts(['size', 'level', 'seed']))
    .option('--json', 'print one line of JSON')
    .action(printPuzzle);
}

function requestOf({ size, level, seed, daily }: Options): PuzzleRequest {
  if (daily !== undefined)
    return dailyRequest({ day: daily === true ? localDay(new Date()) : orBadInput(parseDay(daily)) });
  return {
    kind: 'classic',
    size: orBadInput(parseSize(size, MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE)),
    level: orBadInput(parseLevel(level)),
    seed: seed ?? String(Math.random()),
  };
}

async function printPuzzle(options: Options): Promise<void> {
  const request = requestOf(options);
  const { generate } = await import('@shared/puzzle/generate');
  const { makeId } = await import('@shared/puzzle/id');
  const { position, level } = orBadInput(generate(request));
  const { size, queens, blocked } = position;
  const id = makeId(position);
  if (options.json) {
    return printLines([
      JSON.stringify({ id, size, level, queens: pairsOf(queens), blocked: pairsOf(blocked) }),
    ]);
  }
  const { writePosition } = await import('@shared/notation/write');
  const title = `${GRADE_NAMES[level]} puzzle, ${sizeName(size)} (${id})`;
  return printLines([title, orBadInput(writePosition(position, 'grid'))]);
}
