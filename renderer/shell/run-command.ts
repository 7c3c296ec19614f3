import type { Command } from '@shared/commands';
import { redo, restart, returnToBookmark, setBookmark, undo } from '@shared/game/game';
import type { Services } from '../services';
import { isTyping } from './keys';

/** Does what a menu item, a key or a button asks for. Returns whether it applied. */
export function runCommand(command: Command, services: Services): boolean {
  const { shell, starter } = services;
  if (document.querySelector('dialog[open]')) return false;
  switch (command) {
    case 'play':
    case 'puzzles':
    case 'solutions':
    case 'learn':
      shell.show(command);
      return true;
    case 'settings':
    case 'help':
    case 'shortcuts':
    case 'about':
      shell.dialog = command;
      return true;
    case 'newGame':
      void starter.another();
      return true;
    default:
      return shell.view === 'play' && !isTyping() && runOnBoard(command, services);
  }
}

function runOnBoard(command: Command, { current, advice }: Services): boolean {
  if (command === 'pause') current.clock.paused = current.timed && !current.clock.paused;
  else if (current.clock.paused) return false;
  else if (command === 'hint') advice.pressHint();
  else if (command === 'check') advice.pressCheck();
  else if (command === 'showSolution') advice.showSolution();
  else if (command === 'undo') current.change(undo);
  else if (command === 'redo') current.change(redo);
  else if (command === 'restart') current.change(restart);
  else if (command === 'bookmark') current.change(setBookmark);
  else if (command === 'returnToBookmark') current.change(returnToBookmark);
  return true;
}
