import CopyDialog from '../exchange/CopyDialog.svelte';
import ImportDialog from '../exchange/ImportDialog.svelte';
import AboutDialog from '../help/AboutDialog.svelte';
import HelpDialog from '../help/HelpDialog.svelte';
import ShortcutsDialog from '../help/ShortcutsDialog.svelte';
import LearnView from '../learn/LearnView.svelte';
import PlayView from '../play/PlayView.svelte';
import PrintDialog from '../print/PrintDialog.svelte';
import PuzzlesView from '../puzzles/PuzzlesView.svelte';
import SettingsDialog from '../settings/SettingsDialog.svelte';
import SolutionsView from '../solutions/SolutionsView.svelte';

export const VIEWS = { play: PlayView, puzzles: PuzzlesView, solutions: SolutionsView, learn: LearnView };

export const DIALOGS = {
  settings: SettingsDialog,
  help: HelpDialog,
  shortcuts: ShortcutsDialog,
  about: AboutDialog,
  import: ImportDialog,
  copy: CopyDialog,
  print: PrintDialog,
};
