import { freshAttempt } from '@shared/board/attempt';
import { KIND_NAMES, KINDS, parseKind, type Kind } from '@shared/board/rules';
import { parseSize, sizeName } from '@shared/board/size';
import { dailyRequest } from '@shared/daily/daily';
import { localDay, parseDay } from '@shared/daily/day';
import { designNamed } from '@shared/design/design';
import type { PuzzleRequest } from '@shared/generate/generate';
import { REFUSALS } from '@shared/generate/refusal';
import { inWords } from '@shared/result';
import { GRADE_NAMES, LEVELS, parseLevel, sizesFor } from '@shared/deduce/level';
import { Option, type Command } from 'commander';
import { BadInput, orBadInput } from '../bad-input';
import { printLines } from '../output';

interface Options {
  readonly kind: string;
  readonly size: string;
  readonly level: string;
  readonly design?: string;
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
    .option('--design <NAME>', 'a picture such as heart, or any; it chooses the kind and size unless you do')
    .option('--seed <TEXT>', 'the same text gives the same puzzle')
    .addOption(daily.conflicts(['kind', 'size', 'level', 'design', 'seed']))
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

/** The default kind and size give way to the design's own. */
async function withDesign(request: PuzzleRequest, name: string, command: Command): Promise<PuzzleRequest> {
  const { pickOffer } = await import('@shared/generate/designed');
  const given = <Key extends 'kind' | 'size'>(key: Key): PuzzleRequest[Key] | undefined =>
    command.getOptionValueSource(key) === 'default' ? undefined : request[key];
  const { level, seed } = request;
  const design = name.trim().toLowerCase().replaceAll(' ', '-');
  const offer = pickOffer({ design, kind: given('kind'), size: given('size'), level }, seed);
  if (!offer) throw new BadInput(inWords(REFUSALS, ['design-not-offered', design, level]));
  return { ...request, kind: offer.kind, size: offer.size, design: offer.design.name };
}

async function printPuzzle(options: Options, command: Command): Promise<void> {
  const plain = requestOf(options);
  const request = options.design === undefined ? plain : await withDesign(plain, options.design, command);
  const { generate } = await import('@shared/generate/generate');
  const made = generate(request);
  if (!made.ok) throw new BadInput(inWords(REFUSALS, made.error));
  const { position, level } = made.value;
  if (options.json) {
    const { makeFullId } = await import('@shared/id/id');
    const { coloursOf, recordOf } = await import('@shared/notation/record');
    const record = recordOf(freshAttempt(position));
    const title = designNamed(request.design)?.title;
    return printLines([
      JSON.stringify({ id: makeFullId(position), ...record, level, title, colours: coloursOf(position) }),
    ]);
  }
  const { writePuzzle } = await import('@shared/notation/write');
  const kind = position.regions ? ` ${KIND_NAMES[request.kind]}` : '';
  return printLines([
    writePuzzle(`${GRADE_NAMES[level]}${kind} puzzle, ${sizeName(position.size)}`, position),
  ]);
}
