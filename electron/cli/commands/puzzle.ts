import { freshAttempt } from '@shared/board/attempt';
import { KIND_NAMES, KINDS, parseKind, type Kind } from '@shared/board/rules';
import { parseSize, sizeName } from '@shared/board/size';
import { dailyRequest } from '@shared/daily/daily';
import { localDay, parseDay } from '@shared/daily/day';
import type { PuzzleRequest } from '@shared/generate/generate';
import { refusalSentence } from '@shared/generate/refusal';
import { GRADE_NAMES, LEVELS, parseLevel, sizesFor } from '@shared/deduce/level';
import { Option, type Command } from 'commander';
import { BadInput, orBadInput } from '../bad-input';
import { printLines } from '../output';

interface Options {
  readonly kind: string;
  readonly size: string;
  readonly level: string;
  readonly seed?: string;
  readonly daily?: string | true;
  readonly warmUp?: true;
  readonly json?: true;
}

export function addPuzzle(program: Command): void {
  const sizes = (kind: Kind): string => `from ${sizesFor(kind).least} to ${sizesFor(kind).most}`;
  const daily = new Option('--daily [YYYY-MM-DD]', "that day's challenge, or today's");
  program
    .command('puzzle')
    .description('make a puzzle that has one solution')
    .option('--kind <KIND>', KINDS.join(', '), 'classic')
    .option('--size <N>', `${sizes('classic')}, or ${sizes('regions')} with regions`, '8')
    .option('--level <LEVEL>', LEVELS.join(', '), 'medium')
    .option('--seed <TEXT>', 'the same text gives the same puzzle')
    .addOption(daily.conflicts(['kind', 'size', 'level', 'seed']))
    .option('--warm-up', "with --daily, the day's warm-up instead of its challenge")
    .option('--json', 'print one line of JSON')
    .action(printPuzzle);
}

function requestOf({ size, level, seed, daily, warmUp, ...options }: Options): PuzzleRequest {
  if (daily !== undefined)
    return dailyRequest({ day: daily === true ? localDay(new Date()) : orBadInput(parseDay(daily)), warmUp });
  if (warmUp) throw new BadInput('--warm-up needs --daily.');
  const kind = orBadInput(parseKind(options.kind));
  const { least, most } = sizesFor(kind);
  return {
    kind,
    size: orBadInput(parseSize(size, least, most)),
    level: orBadInput(parseLevel(level)),
    seed: seed ?? String(Math.random()),
  };
}

async function printPuzzle(options: Options): Promise<void> {
  const request = requestOf(options);
  const { generate } = await import('@shared/generate/generate');
  const made = generate(request);
  if (!made.ok) throw new BadInput(refusalSentence(made.error));
  const { position, level } = made.value;
  if (options.json) {
    const { makeId } = await import('@shared/id/id');
    const { recordOf } = await import('@shared/notation/record');
    return printLines([JSON.stringify({ id: makeId(position), ...recordOf(freshAttempt(position)), level })]);
  }
  const { writePuzzle } = await import('@shared/notation/write');
  const kind = position.regions ? ` ${KIND_NAMES[request.kind]}` : '';
  return printLines([
    writePuzzle(`${GRADE_NAMES[level]}${kind} puzzle, ${sizeName(position.size)}`, position),
  ]);
}
