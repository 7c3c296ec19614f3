<!-- @component Pins the game in play. That gives an unfinished game away, so it asks first. -->
<script lang="ts">
  import { isEmpty, type Position } from '@shared/board/position';
  import { takeHelp } from '@shared/game/help';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { onlook }: { onlook: (position: Position) => void } = $props();
  const { current, shell } = useServices();

  let asking = $state(false);

  function press(): void {
    if (isEmpty(current.position)) shell.remark('Your board has no queens to pin yet.');
    else if (current.solved) onlook(current.position);
    else asking = true;
  }

  function reveal(): void {
    asking = false;
    current.change(takeHelp);
    onlook(current.position);
  }
</script>

<button class="small" onclick={press}>From my board</button>
{#if asking}
  <Dialog title="Give the answer away?" width={27} onclose={() => (asking = false)}>
    <p>This shows every way to finish the game that you are playing, and counts as help.</p>
    {#snippet actions()}
      <button onclick={() => (asking = false)}>Cancel</button>
      <button class="primary" onclick={reveal}>Show me</button>
    {/snippet}
  </Dialog>
{/if}
