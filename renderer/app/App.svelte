<script lang="ts">
  import type { DesktopEvent } from '@shared/requests/bridge';
  import type { Session } from '@shared/requests/storage';
  import { parseWholeNumber } from '@shared/whole-number';
  import { untrack } from 'svelte';
  import { ask, listen } from '../desktop/ask';
  import { createServices, provideServices } from '../state/services';
  import { focusHome } from '../desktop/focus';
  import Header from './Header.svelte';
  import { commandFor, isDialogOpen, isTyping } from '../desktop/keys';
  import Notices from './Notices.svelte';
  import { runCommand } from '../state/run-command';
  import { DIALOGS, VIEW_SCREENS } from './screens';

  const { session }: { session: Session } = $props();

  const services = provideServices(
    createServices(
      ask,
      untrack(() => session),
    ),
  );
  const { shell, settings, current, exchange } = services;

  const View = $derived(VIEW_SCREENS[shell.view]);
  const Dialog = $derived(shell.dialog && DIALOGS[shell.dialog]);

  function hear(event: DesktopEvent): void {
    if (event.kind === 'command') runCommand(event.command, services);
    else if (event.kind === 'presence') shell.present = event.present;
    else if (event.kind === 'incoming') void exchange.arrive(event.incoming);
    else if (event.kind === 'amended') current.amend(event.amendment);
    else if (event.kind === 'notice') shell.warn(event.text);
    else if (event.kind === 'saving') shell.savingProblem = event.problem;
  }

  function enter(): void {
    // The arrow keys go along the tabs, and keep the focus there.
    if (!document.activeElement?.matches('[role="tab"][aria-selected="true"]:focus-visible')) focusHome();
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
    // A field for a number takes a number, and has no use for a board.
    const wantsNumber = document.activeElement?.matches('[inputmode="numeric"]') && !isDialogOpen();
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const hasFile = Boolean(event.clipboardData?.files.length);
    if (isTyping() && !hasFile && (!wantsNumber || parseWholeNumber(pasted, '', 0).ok)) return;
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
  {#key `${shell.view} ${shell.restores}`}
    <div id="view" role="tabpanel" aria-labelledby="tab-{shell.view}" {@attach enter}><View /></div>
  {/key}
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
