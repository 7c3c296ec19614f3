#!/usr/bin/env node
import { messageOf } from '@shared/result';
import { capitalise } from '@shared/words';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { BadInput } from './bad-input';
import { addCheck } from './commands/check';
import { addCount } from './commands/count';
import { addHint } from './commands/hint';
import { addPlay } from './commands/play';
import { addPuzzle } from './commands/puzzle';
import { addSolve } from './commands/solve';
import { addTrace } from './commands/trace';
import { addVerify } from './commands/verify';
import { complain, endWhenOutputFails } from './output';

function exitCodeFor(thrown: unknown): number {
  // Commander has already printed its help, version or complaint.
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : 2;
  complain(messageOf(thrown));
  return thrown instanceof BadInput ? 2 : 1;
}

const program = new Command('queenside')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => complain(capitalise(text.replace(/^error: /, ''))) });
for (const add of [addPlay, addSolve, addCount, addCheck, addHint, addVerify, addPuzzle, addTrace])
  add(program);

endWhenOutputFails();
// Left to itself, Commander would take a package's Electron for an app, and read the arguments one place off.
program.parseAsync(process.argv).catch((thrown: unknown) => {
  process.exitCode = exitCodeFor(thrown);
});
