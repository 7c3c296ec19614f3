import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { BadInput } from '../bad-input';

/** With no command, `queenside` opens the game. */
export function addPlay(program: Command): void {
  program
    .usage('[FILE] | <command> [options]')
    .argument('[FILE...]', 'a saved game or a text with boards, to open in the game')
    .option('--user-data-dir <DIR>', 'keep saved games and settings in this folder')
    .helpCommand(true)
    .action(async (files: string[], { userDataDir }: { userDataDir?: string }) => {
      const unknown = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
      if (unknown !== undefined) {
        throw new BadInput(`"${unknown}" is not a command or a file. "queenside --help" lists the commands.`);
      }
      if (files.length > 1) throw new BadInput('The game opens one file at a time.');

      const { openGame } = await import('../../launch/open-game');
      // Whole paths, because a game that is already running has its own working folder.
      const flags = userDataDir === undefined ? [] : [`--user-data-dir=${resolve(userDataDir)}`];
      const exit = await openGame([...flags, ...files.map((file) => resolve(file))]);
      if (!exit.ok) throw new Error(exit.error);
      process.exitCode = exit.value;
    });
}
