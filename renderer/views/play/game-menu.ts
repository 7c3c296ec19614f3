import { isEmpty } from '@shared/board/position';
import type { Command } from '@shared/commands';
import { returnToBookmark } from '@shared/play/game';
import { makeFullId } from '@shared/id/id';
import { gameName } from '@shared/wording/game-name';
import { shortcutOf } from '../../desktop/keys';
import { copyCard } from '../../state/copy-card';
import { runCommand } from '../../state/run-command';
import type { Services } from '../../state/services';
import type { MenuItem } from '../../ui/Menu.svelte';

/** What a player wants now and then, and so is not kept in front. */
export function gameMenu(services: Services): MenuItem[][] {
  const { current, shell, opener } = services;
  const { game, paused, puzzle } = current;
  const item = (command: Command, label: string, disabled = false): MenuItem => ({
    label,
    shortcut: shortcutOf(command),
    disabled,
    run: () => runCommand(command, services),
  });
  return [
    [
      item('pause', paused ? 'Resume' : 'Pause', !current.pausable),
      item('restart', 'Restart', paused || game.marks.size === 0),
      item('bookmark', 'Bookmark this board', paused),
      item('returnToBookmark', 'Return to bookmark', paused || returnToBookmark(game) === game),
      item('showSolution', 'Show a solution', paused || current.solved),
    ],
    [
      { label: 'Copy ID', disabled: isEmpty(puzzle), run: () => shell.copy(makeFullId(puzzle), 'Puzzle ID') },
      {
        label: 'Copy as picture',
        disabled: paused || isEmpty(puzzle),
        run: () => copyCard(puzzle, gameName(game.source), game.rating, services),
      },
      item('print', 'Print…'),
    ],
    [
      item('newGame', 'New game'),
      { label: 'Free play', disabled: game.source.kind === 'free', run: () => opener.free(puzzle.size) },
    ],
  ];
}
