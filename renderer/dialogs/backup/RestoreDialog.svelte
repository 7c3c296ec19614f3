<!-- @component Asks for a backup, says what it holds, and merges it. -->
<script lang="ts">
  import { dayName } from '@shared/wording/game-name';
  import { plural } from '@shared/words';
  import { onDestroy } from 'svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import Working from '../../ui/Working.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { ask, editor, settings, shell } = useServices();

  const choosing = new Query(ask, 'chooseBackup');
  const restoring = new Query(ask, 'restore');
  const backup = $derived(choosing.value);
  const error = $derived(choosing.error ?? restoring.error);

  void choosing.run(undefined).then((chosen) => !chosen && !choosing.error && onclose());
  onDestroy(() => [choosing, restoring].forEach((query) => query.cancel()));

  async function restore(): Promise<void> {
    if (restoring.busy) return;
    const restored = await restoring.run(undefined);
    shell.restores++; // One that was stopped has added games too.
    if (!restored) return;
    settings.choose(restored.preferences);
    editor.load();
    shell.remark(
      restored.changed > 0
        ? `Restored ${plural(restored.changed, 'game')}.`
        : 'All of its games were here already.',
    );
    onclose();
  }
</script>

<Dialog title="Restore a backup" {onclose}>
  {#if backup}
    <p>
      “{backup.name}” was made on {dayName(backup.madeOn, 'full')}. It holds {plural(backup.games, 'game')} and
      {plural(backup.wins, 'win')}, with the settings and counts of that day.
    </p>
    <p class="soft">It is added to what is here. No game is lost, and wins and streaks from both count.</p>
  {:else if !error}
    <p class="soft" role="status">Choose the file that Back Up wrote. A large one takes a moment to read.</p>
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#if restoring.slow}
    <Working fraction={restoring.progress?.fraction ?? 0} label="Restored so far" onstop={onclose}>
      Restoring…
    </Working>
  {/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!backup} aria-disabled={restoring.busy} onclick={restore}>
      Restore
    </button>
  {/snippet}
</Dialog>
