#!/usr/bin/env node
import { messageOf } from '@shared/result';
import { capitalise } from '@shared/words';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { BadInput } from './bad-input';
import { complain, endWhenOutputFails } from './output';
import { registerCommands } from './register';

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
registerCommands(program);

endWhenOutputFails();
program.parseAsync().catch((thrown: unknown) => {
  process.exitCode = exitCodeFor(thrown);
});
