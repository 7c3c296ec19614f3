<script lang="ts">
  import { findConflicts } from '@shared/board/conflict';
  import type { House } from '@shared/board/rules';
  import type { Square } from '@shared/board/square';
  import { conflictSentence } from '@shared/hint/words/verdict';
  import { plural } from '@shared/words';
  import { useCommands } from '../../state/run-command';
  import { useServices } from '../../state/services';
  import CommandButton from '../../ui/CommandButton.svelte';

  const { pencil, stuck }: { pencil: readonly Square[]; stuck: readonly House[] } = $props();
  const { current } = useServices();
  const run = useCommands();

  const { names, position } = $derived(current);
  const first = $derived(names.square(pencil[0]));
  const trouble = $derived.by(() => {
    const conflicts = findConflicts({ ...position, queens: [...position.queens, ...pencil] });
    const clash = conflicts.find(({ queens }) => queens.some((queen) => pencil.includes(queen)));
    if (clash) return conflictSentence(clash, { names, seesMarks: false });
    return stuck.length > 0 ? `That leaves no open square in ${names.zone(stuck[0])}.` : undefined;
  });
</script>

<section class="card advice" aria-label="Pencil">
  <div class="row apart">
    <h2>{plural(pencil.length, 'pencil queen')}</h2>
    <button class="link" onclick={() => current.mark({ empty: pencil })}>Erase</button>
  </div>
  <p>{trouble ?? `Suppose a queen on ${first}, and pencil in the queens that she forces.`}</p>
  <div class="row filled actions">
    <CommandButton command="keepPencil" {run} class="small">
      Keep {pencil.length === 1 ? 'her' : 'them'}
    </CommandButton>
    <CommandButton command="failPencil" {run} class={trouble ? 'small primary' : 'small'}>
      That failed: cross out {first}
    </CommandButton>
  </div>
</section>
