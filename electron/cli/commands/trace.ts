import { emptyPosition } from '@shared/board/position';
import { parseSize } from '@shared/board/size';
import { ALGORITHMS, type Algorithm } from '@shared/solver/textbook/search';
import { Option, type Command } from 'commander';
import { orBadInput } from '../bad-input';
import { numberParser } from '../options';
import { printLines } from '../output';

interface Options {
  readonly algorithm: Algorithm;
  readonly limit?: number;
  readonly json?: true;
}

export function addTrace(program: Command): void {
  program
    .command('trace')
    .description('print each step of a textbook search, as a Markdown table')
    .argument('<N>', 'the size of the board')
    .addOption(new Option('--algorithm <NAME>', 'the search to follow').choices(ALGORITHMS).default('sets'))
    .option('--limit <STEPS>', 'stop after this many steps', numberParser('--limit', 1))
    .option('--json', "print one line of JSON for each step, with the search's state")
    .action(async (size: string, { algorithm, limit = Infinity, json }: Options) => {
      const subject = { algorithm, position: emptyPosition(orBadInput(parseSize(size))) };
      const { jsonTranscript, tableTranscript } = await import('../reports/transcript');
      await printLines((json ? jsonTranscript : tableTranscript)(subject, limit));
    });
}
