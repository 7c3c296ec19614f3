<script lang="ts">
  import { COMMANDS, type Command } from '@shared/commands';

  import { isMac, shortcutOf } from '../../desktop/keys';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const modifier = isMac ? '⌘' : 'Ctrl+';
  const rows = (...commands: Command[]): [string, string | undefined][] =>
    commands.map((command) => [COMMANDS[command].label.replace('…', ''), shortcutOf(command)]);

  const GROUPS = {
    'On a board': [
      ['Move', 'Arrows'],
      ['Ends of the row', 'Home, End'],
      ['Corners', `${modifier}Home, End`],
      ['Several rows', 'Page Up, Down'],
      ['Click, with the chosen tool', 'Enter, Space'],
      ['Cross out or erase', 'X'],
      ['Pencil in a queen', 'Q'],
    ],
    'In a game': rows(
      'hint',
      'check',
      'undo',
      'redo',
      'restart',
      'bookmark',
      'returnToBookmark',
      'keepPencil',
      'failPencil',
      'pause',
      'mute',
    ),
    'In Solutions': [
      ['Choose a solution', 'Arrows'],
      ['A page at a time', 'Page Up, Down'],
      ['First or last', 'Home, End'],
      ['Fix a queen, on the map', 'Enter'],
    ],
    'In Algorithms': [
      ['Step back or on', 'Left, Right'],
      ['Play or pause', 'Space, P'],
      ['Next or previous solution', 'N, Shift+N'],
      ['Start or end', 'Home, End'],
      ['Faster or slower', '+, -'],
    ],
    'Games and boards': rows('newGame', 'open', 'importText', 'saveAs', 'copyAs', 'print'),
    'Getting about': rows('play', 'puzzles', 'solutions', 'algorithms', 'settings', 'help', 'shortcuts'),
  };
</script>

<Dialog title="Keyboard shortcuts" width={46} {onclose}>
  <div class="groups">
    {#each Object.entries(GROUPS) as [heading, shortcuts] (heading)}
      <div>
        <h3>{heading}</h3>
        <dl>
          {#each shortcuts as [action, keys] (action)}
            <div class="row apart">
              <dt>{action}</dt>
              <dd><kbd class="soft">{keys}</kbd></dd>
            </div>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 18rem;
    column-gap: var(--gap-wide);
  }

  .groups > div {
    padding-bottom: 1rem;
    break-inside: avoid;
  }

  dl div {
    padding: 0.15rem 0;
    border-bottom: 1px solid var(--rule);
  }
</style>
