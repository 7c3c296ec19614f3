#!/usr/bin/env node
import { Command } from 'commander';

/** Each file in `commands/` exports `register`, which adds its one command. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

const program = new Command('queenside');
for (const register of Object.values(commands)) register(program);
void program.parseAsync();
