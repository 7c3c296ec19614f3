import type { Command } from 'commander';

// Vite puts a glob's imports at the very top of their file, where main.ts needs its #! line.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

/** Each file in `commands/` exports `register`, which adds its one command. */
export function registerCommands(program: Command): void {
  for (const register of Object.values(commands)) register(program);
}
