interface CommandInfo {
  readonly label: string;
  /** Electron's accelerator syntax. The menu shows the first. */
  readonly keys?: readonly string[];
}

const TABLE = {
  newGame: { label: 'New Game', keys: ['CmdOrCtrl+N'] },
  open: { label: 'Open…', keys: ['CmdOrCtrl+O'] },
  saveAs: { label: 'Save As…', keys: ['CmdOrCtrl+Shift+S', 'CmdOrCtrl+S'] },
  backUp: { label: 'Back Up…' },
  restore: { label: 'Restore…' },
  print: { label: 'Print Puzzles…', keys: ['CmdOrCtrl+P'] },
  undo: { label: 'Undo', keys: ['CmdOrCtrl+Z'] },
  redo: { label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'] },
  copyAs: { label: 'Copy As…', keys: ['CmdOrCtrl+Shift+C'] },
  importText: { label: 'Import a Board…', keys: ['CmdOrCtrl+I'] },
  hint: { label: 'Hint', keys: ['H'] },
  check: { label: 'Check', keys: ['C'] },
  showSolution: { label: 'Show a Solution' },
  restart: { label: 'Restart', keys: ['R'] },
  bookmark: { label: 'Bookmark This Board', keys: ['B'] },
  returnToBookmark: { label: 'Return to Bookmark', keys: ['Shift+B'] },
  keepPencil: { label: 'Keep Pencil Queens', keys: ['K'] },
  failPencil: { label: 'Pencil Queens Failed', keys: ['F'] },
  mute: { label: 'Sound On or Off', keys: ['M'] },
  pause: { label: 'Pause or Resume', keys: ['P'] },
  play: { label: 'Play', keys: ['CmdOrCtrl+1'] },
  puzzles: { label: 'Puzzles', keys: ['CmdOrCtrl+2'] },
  solutions: { label: 'Solutions', keys: ['CmdOrCtrl+3'] },
  algorithms: { label: 'Algorithms', keys: ['CmdOrCtrl+4'] },
  settings: { label: 'Settings…', keys: ['CmdOrCtrl+,'] },
  help: { label: 'How to Play', keys: ['F1'] },
  shortcuts: { label: 'Keyboard Shortcuts', keys: ['CmdOrCtrl+/'] },
  about: { label: 'About Queenside' },
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof TABLE;

/** One table serves the native menu, the keyboard and the sheet of shortcuts. */
export const COMMANDS: Record<Command, CommandInfo> = TABLE;
