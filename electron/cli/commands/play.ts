import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { pathOf } from '../../launch/arguments';
import { BadInput } from '../bad-input';

interface PlayOptions {
  readonly userDataDir?: string;
  readonly disableGpu?: true;
  readonly sandbox: boolean;
}

/** With no command, `queenside` opens the game. */
export function addPlay(program: Command): void {
  program
    .usage('[FILE] | <command> [options]')
    .argument('[FILE...]', 'a saved game, a picture or a text with boards, to open in the game')
    .option('--user-data-dir <DIR>', 'keep saved games and settings in this folder')
    .option('--disable-gpu', 'draw the game without the graphics card')
    .option('--no-sandbox', "run the game without Chromium's sandbox")
    .helpCommand(true)
    .action(async (files: string[], options: PlayOptions) => {
      const unknown = files.find((file) => !statSync(pathOf(file), { throwIfNoEntry: false })?.isFile());
      if (unknown !== undefined) {
        throw new BadInput(`"${unknown}" is not a command or a file. "queenside --help" lists the commands.`);
      }
      if (files.length > 1) throw new BadInput('The game opens one file at a time.');

      const { openGame } = await import('../../launch/open-game');
      // Whole paths, because a game that is already running has its own working folder.
      const exit = await openGame([...switchesFor(options), ...files.map(pathOf)]);
      if (!exit.ok) throw new Error(exit.error);
      process.exitCode = exit.value;
    });
}

function switchesFor({ userDataDir, disableGpu, sandbox }: PlayOptions): string[] {
  return [
    ...(userDataDir === undefined ? [] : [`--user-data-dir=${resolve(userDataDir)}`]),
    ...(disableGpu ? ['--disable-gpu'] : []),
    ...(sandbox ? [] : ['--no-sandbox']),
  ];
}
