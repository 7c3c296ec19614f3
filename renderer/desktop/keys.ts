import { COMMANDS, type Command } from '@shared/commands';

export const isMac = navigator.userAgent.includes('Macintosh');

export function isTyping(): boolean {
  return document.activeElement?.matches('textarea, select, input[type="text"]') ?? false;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function isMenuOpen(): boolean {
  return document.querySelector(':popover-open') !== null;
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.altKey || (isMac ? event.ctrlKey : event.metaKey)) return undefined;
  const commandOn = (key: string): Command | undefined => {
    // Some keyboards need Shift for "/" or a digit, so it only counts with a letter.
    const shift = event.shiftKey && /^[A-Z]$/.test(key);
    const pressed = `${event.ctrlKey || event.metaKey ? 'CmdOrCtrl+' : ''}${shift ? 'Shift+' : ''}${key}`;
    return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].keys?.includes(pressed));
  };
  // On AZERTY the digits' keys give punctuation.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  return commandOn(keyOf(event)) ?? (digit === undefined ? undefined : commandOn(digit));
}

/** The key in capitals. On a keyboard without Latin letters, the letter that stands in its place on others. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
}

/** "Ctrl+Z" or "⌘Z". */
export function shortcutOf(command: Command): string | undefined {
  const keys = COMMANDS[command].keys?.[0];
  return isMac ? keys?.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧') : keys?.replace('CmdOrCtrl', 'Ctrl');
}
