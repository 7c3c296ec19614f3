<script lang="ts">
  import type { DesktopEvent } from '@shared/protocol';
  import type { Session } from '@shared/requests/storage';
  import { untrack } from 'svelte';
  import { ask, listen } from '../desktop/ask';
  import { provideServices } from '../state/services';
  import { createServices } from './create-services';
  import Header from './Header.svelte';
  import { commandFor, isTyping } from '../desktop/keys';
  import Notices from './Notices.svelte';
  import { runCommand } from '../state/run-command';
  import { DIALOGS, VIEWS } from './screens';

  const { session }: { session: Session } = $props();

  const services = provideServices(
    createServices(
      ask,
      untrack(() => session),
    ),
  );
  const { shell, settings, current, exchange } = services;

  const View = $derived(VIEWS[shell.view]);
  const Dialog = $derived(shell.dialog && DIALOGS[shell.dialog]);

  function hear(event: DesktopEvent): void {
    if (event.kind === 'command') runCommand(event.command, services);
    else if (event.kind === 'presence') shell.present = event.present;
    else if (event.kind === 'incoming') exchange.receive(event.incoming);
    else if (event.kind === 'notice') shell.warn(event.text);
    else if (event.kind === 'saving') shell.savingProblem = event.problem;
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    const typed = isTyping() && event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (!command || typed || event.defaultPrevented) return;
    // A held H would play the whole game.
    const held = event.repeat && command !== 'undo' && command !== 'redo';
    if (held || runCommand(command, services)) event.preventDefault();
  }

  function onpaste(event: ClipboardEvent): void {
    if (isTyping()) return;
    event.preventDefault();
    void exchange.take(event.clipboardData);
  }

  /** On Linux a middle click pastes, which only a text field should take. */
  function onmouseup(event: MouseEvent): void {
    if (event.button === 1 && !isTyping()) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void exchange.take(event.dataTransfer);
  }

  // Before any view asks for anything, so that the events that were waiting are heard here.
  $effect.pre(() => listen(hear));
  $effect(() => {
    document.documentElement.dataset.board = settings.chosen.boardColours;
  });
</script>

<svelte:window
  {onkeydown}
  {onpaste}
  {onmouseup}
  {ondrop}
  ondragover={(event) => event.preventDefault()}
  onpagehide={() => current.saveTime()}
/>

<Header />
<Notices />
<main>
  <div id="view" role="tabpanel" aria-labelledby="tab-{shell.view}">
    <View />
  </div>
</main>
{#if Dialog}<Dialog onclose={() => (shell.dialog = undefined)} />{/if}

<style>
  main {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  #view {
    height: 100%;
  }
</style>
