<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import Volume from '@lucide/svelte/icons/volume-2';
  import Muted from '@lucide/svelte/icons/volume-x';
  import { COMMANDS } from '@shared/commands';
  import { VIEWS } from '@shared/stored/preferences';
  import QueenIcon from '../board/QueenIcon.svelte';
  import { useCommands } from '../state/run-command';
  import { useServices } from '../state/services';
  import { itemAfterKey } from '../ui/arrow-keys';
  import CommandButton from '../ui/CommandButton.svelte';

  const { shell, settings } = useServices();
  const run = useCommands();

  function onkeydown(event: KeyboardEvent): void {
    const view = itemAfterKey(event.key, VIEWS, VIEWS.indexOf(shell.view), 'across');
    if (!view) return;
    event.preventDefault();
    shell.show(view);
    document.getElementById(`tab-${view}`)?.focus();
  }
</script>

<header class="row tight">
  <h1 class="line"><QueenIcon /><span>Queenside</span></h1>
  <div class="line tight grow" role="tablist" aria-label="Views">
    {#each VIEWS as view (view)}
      <button
        id="tab-{view}"
        class="quiet"
        role="tab"
        aria-selected={view === shell.view}
        aria-controls="view"
        tabindex={view === shell.view ? 0 : -1}
        onclick={() => shell.show(view)}
        {onkeydown}
      >
        {COMMANDS[view].label}
      </button>
    {/each}
  </div>
  <CommandButton
    command="mute"
    {run}
    class="quiet icon"
    label={settings.chosen.sound ? 'Mute' : 'Turn the sound on'}
  >
    {#if settings.chosen.sound}<Volume />{:else}<Muted />{/if}
  </CommandButton>
  <button class="quiet" onclick={() => (shell.dialog = 'help')}><CircleHelp /><span>Help</span></button>
  <button class="quiet" onclick={() => (shell.dialog = 'settings')}>
    <SettingsIcon /><span>Settings</span>
  </button>
</header>

<style>
  header {
    padding: 0.6rem var(--page-gap);
    border-bottom: 1px solid var(--rule);
  }

  h1 {
    margin-right: 1.5rem;
    font-size: var(--font-subtitle);
  }

  h1 :global(svg) {
    color: var(--accent);
    font-size: var(--font-title);
  }

  header > button:last-child {
    margin-right: -0.75rem;
  }

  @media (height < 560px) {
    header {
      padding-block: 0.25rem;
    }
  }

  @media (width < 780px) {
    h1 {
      margin-right: 0.5rem;
    }

    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>
