import { COMMANDS, type Command } from '@shared/commands';

/** The key that a menu item shows. */
export function acceleratorOf(command: Command, platform: NodeJS.Platform): string | undefined {
  if (command === 'redo' && platform === 'win32') return 'Ctrl+Y';
  const keys = COMMANDS[command].keys?.[0];
  // The macOS menu obeys every key that it shows, even one that is being typed into a field.
  return platform === 'darwin' && keys && /^(Shift\+)?(.|Space)$/.test(keys) ? undefined : keys;
}
