import RestoreDialog from '../dialogs/backup/RestoreDialog.svelte';
import CopyDialog from '../dialogs/exchange/CopyDialog.svelte';
import IncomingDialog from '../dialogs/exchange/IncomingDialog.svelte';
import AboutDialog from '../dialogs/help/AboutDialog.svelte';
import HelpDialog from '../dialogs/help/HelpDialog.svelte';
import ShortcutsDialog from '../dialogs/help/ShortcutsDialog.svelte';
import AlgorithmsView from '../views/algorithms/AlgorithmsView.svelte';
import PlayView from '../views/play/PlayView.svelte';
import PrintDialog from '../dialogs/print/PrintDialog.svelte';
import PuzzlesView from '../views/puzzles/PuzzlesView.svelte';
import SettingsDialog from '../dialogs/settings/SettingsDialog.svelte';
import SolutionsView from '../views/solutions/SolutionsView.svelte';

export const VIEW_SCREENS = {
  play: PlayView,
  puzzles: PuzzlesView,
  solutions: SolutionsView,
  algorithms: AlgorithmsView,
};

export const DIALOGS = {
  settings: SettingsDialog,
  help: HelpDialog,
  shortcuts: ShortcutsDialog,
  about: AboutDialog,
  import: IncomingDialog,
  copy: CopyDialog,
  print: PrintDialog,
  restore: RestoreDialog,
};
