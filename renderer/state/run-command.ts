import type { Command } from '@shared/commands';
import { redo, restart, returnToBookmark, setBookmark, undo, type Game } from '@shared/play/game';
import type { Changes } from '@shared/play/move';
import { failPencil, keepPencil, pencilQueens } from '@shared/play/pencil';
import type { DialogName } from './shell.svelte';
import { useServices, type Services } from './services';
import { isDialogOpen, isTyping, shortcutOf } from '../desktop/keys';

type Actions = Partial<Record<Command, (services: Services) => unknown>>;

const ANYWHERE: Actions = {
  play: ({ shell }) => shell.show('play'),
  puzzles: ({ shell }) => shell.show('puzzles'),
  solutions: ({ shell }) => shell.show('solutions'),
  algorithms: ({ shell }) => shell.show('algorithms'),
  settings: ({ shell }) => (shell.dialog = 'settings'),
  help: ({ shell }) => (shell.dialog = 'help'),
  shortcuts: ({ shell }) => (shell.dialog = 'shortcuts'),
  about: ({ shell }) => (shell.dialog = 'about'),
  print: ({ shell }) => (shell.dialog = 'print'),
  mute: ({ settings }) => settings.choose({ sound: !settings.chosen.sound }),
  newGame: ({ opener }) => opener.next(),
  open: ({ exchange }) => exchange.open(),
  saveAs: ({ exchange }) => exchange.saveAs(),
  backUp: ({ exchange }) => exchange.backUp(),
  restore: ({ shell }) => (shell.dialog = 'restore'),
  importText: ({ exchange }) => exchange.preview(''),
};

/** The pencil's keys act only while its card says what they will do. They put away a hint that has taken its place. */
const endPencil =
  (changes: (game: Game) => Changes) =>
  ({ current, assistant }: Services): void => {
    if (current.solved || pencilQueens(current).length === 0) return;
    if (assistant.shown?.kind === 'hint') assistant.dismiss();
    else current.mark(changes(current.game));
  };

const ON_THE_BOARD: Actions = {
  pause: ({ current }) => current.togglePause(),
  copyAs: ({ shell }) => (shell.dialog = 'copy'),
  hint: ({ assistant }) => assistant.pressHint(),
  check: ({ assistant }) => assistant.pressCheck(),
  showSolution: ({ assistant }) => assistant.showSolution(),
  undo: ({ current }) => current.change(undo),
  redo: ({ current }) => current.change(redo),
  restart: ({ current }) => current.change(restart),
  keepPencil: endPencil(keepPencil),
  failPencil: endPencil(failPencil),
  bookmark: ({ current, shell }) => {
    current.change(setBookmark);
    shell.remark(`Board bookmarked. ${shortcutOf('returnToBookmark')} returns to it.`);
  },
  returnToBookmark: ({ current, shell }) => {
    if (current.game.bookmark) current.change(returnToBookmark);
    else shell.remark(`This game has no bookmark yet. ${shortcutOf('bookmark')} sets one.`);
  },
};

const showDraftIn =
  (dialog: DialogName) =>
  ({ editor, shell }: Services): void => {
    if (editor.ready.ok) shell.dialog = dialog;
    else shell.remark(editor.ready.error);
  };

const IN_THE_EDITOR: Actions = {
  undo: ({ editor }) => editor.step(-1),
  redo: ({ editor }) => editor.step(1),
  copyAs: showDraftIn('copy'),
  print: showDraftIn('print'),
  saveAs: ({ shell }) => shell.remark('To keep this puzzle, copy its ID, or play it and then save the game.'),
};

/** During a component's set-up: `runCommand` for its buttons. */
export function useCommands(): (command: Command) => void {
  const services = useServices();
  return (command) => runCommand(command, services);
}

/** Does what a menu item, a key or a button asks for. Returns whether it applied. */
export function runCommand(command: Command, services: Services): boolean {
  const { shell, current } = services;
  if (isDialogOpen()) return false;
  if (isTyping() && (command === 'undo' || command === 'redo')) return false;
  const playing = shell.view === 'play' && (!current.paused || command === 'pause');
  const actions = { ...ANYWHERE, ...(playing && ON_THE_BOARD), ...(shell.editing && IN_THE_EDITOR) };
  const action = actions[command];
  action?.(services);
  return action !== undefined;
}
