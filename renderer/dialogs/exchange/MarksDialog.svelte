<!-- @component The verdict on a whole list of solutions. -->
<script lang="ts">
  import { MARKING_REFUSALS } from '@shared/gallery/marking-refusal';
  import { ambiguityWords, type ReadingName } from '@shared/notation/ambiguity';
  import { boardAt, type BoardList } from '@shared/notation/board-list';
  import { inWords } from '@shared/result';
  import { groupDigits } from '@shared/words';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import MarkedList from './MarkedList.svelte';
  import UnreadNotes from './UnreadNotes.svelte';

  const { boards, onclose }: { boards: BoardList; onclose: () => void } = $props();
  const { ask } = useServices();

  let chosen: readonly ReadingName[] = $state.raw([]);
  const marking = new Query(ask, 'markBoards').follow(() => ({ boards, chosen }));
  const reply = $derived(marking.value);
</script>

<Dialog title="The whole list" width={50} {onclose}>
  {#if marking.error}
    <p class="error" role="alert">{marking.error}</p>
  {:else if !reply}
    <p class="soft" role="status">Marking…</p>
  {:else if 'ambiguous' in reply}
    {const { ambiguity, readings } = $derived(boardAt(boards, reply.ambiguous))}
    {const words = $derived(ambiguity && ambiguityWords(ambiguity))}
    <p role="status">Board {groupDigits(reply.ambiguous + 1)}: {words?.cause} Choose for the whole list:</p>
    <div class="row">
      {#each readings.flatMap(({ choice }) => choice ?? []) as name (name)}
        <button onclick={() => (chosen = [...chosen, name])}>{words?.[name]}</button>
      {/each}
    </div>
  {:else if reply.ok}
    <MarkedList marks={reply.value} />
    <UnreadNotes unread={boards.unread} reasons={['headers', 'skipped']} />
  {:else}
    <p class="error" role="alert">{inWords(MARKING_REFUSALS, reply.error)}</p>
  {/if}
  {#snippet actions()}<button onclick={onclose}>{marking.busy ? 'Stop' : 'Done'}</button>{/snippet}
</Dialog>
