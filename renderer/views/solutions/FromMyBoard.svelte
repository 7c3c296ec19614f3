<!-- @component Shows the solutions of the game in play. That gives an unfinished game away, so it asks first. -->
<script lang="ts">
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { current, explorer, shell } = useServices();

  const REFUSALS: Partial<Record<typeof current.disclosure, string>> = {
    paused: 'Your game is paused, so its board stays hidden.',
    empty: 'Your game’s board is still empty, so every solution of its size fits.',
    conflict:
      'Some of your queens attack each other, so no solution has them all. This does not count as help.',
  };

  let asking = $state(false);
  const refusal = $derived(REFUSALS[current.disclosure]);
  const close = (): void => void (asking = false);

  function reveal(): void {
    close();
    explorer.look(current.position, 'all');
  }
</script>

<button
  class="small"
  title="Show the solutions that fit the game you are playing"
  onclick={() => (current.disclosure === 'solved' ? reveal() : (asking = true))}
>
  Solve my game
</button>
{#if asking}
  <Dialog title={refusal ? 'Nothing to show yet' : 'Give the answer away?'} width={27} onclose={close}>
    <p>{refusal ?? 'This shows every way to finish the game that you are playing, and counts as help.'}</p>
    {#snippet actions()}
      <button onclick={close}>Cancel</button>
      {#if refusal}
        <button class="primary" onclick={() => shell.show('play')}>Go to my game</button>
      {:else}
        <button class="primary" onclick={reveal}>Show me</button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
