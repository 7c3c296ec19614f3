// Launch loads only what it shows.

export const VIEWS = {
  puzzles: () => import('../puzzles/PuzzlesView.svelte'),
  solutions: () => import('../solutions/SolutionsView.svelte'),
  learn: () => import('../learn/LearnView.svelte'),
};

export const DIALOGS = {
  settings: () => import('../settings/SettingsDialog.svelte'),
  help: () => import('../help/HelpDialog.svelte'),
  shortcuts: () => import('../help/ShortcutsDialog.svelte'),
  about: () => import('../help/AboutDialog.svelte'),
  import: () => import('../exchange/ImportDialog.svelte'),
  copy: () => import('../exchange/CopyDialog.svelte'),
  print: () => import('../print/PrintDialog.svelte'),
};
