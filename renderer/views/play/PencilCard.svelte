<script lang="ts">
  import { findConflicts } from '@shared/board/conflict';
  import type { House } from '@shared/board/rules';
  import type { Square } from '@shared/board/square';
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
    if (clash)
      return `${names.square(clash.queens[0])} and ${names.square(clash.queens[1])} share ${names.zone(clash.zone)}.`;
    return stuck.length > 0 ? `That leaves no open square in ${names.zone(stuck[0])}.` : undefined;
  });
</script>

<section class="card advice" aria-label="Pencil">
  <h2>{plural(pencil.length, 'pencil queen')}</h2>
  <p>{trouble ?? `Suppose a queen on ${first}, and pencil in the queens that she forces.`}</p>
  <div class="row">
    <CommandButton command="keepPencil" {run} class="small">
      Keep {pencil.length === 1 ? 'her' : 'them'}
    </CommandButton>
    <CommandButton command="failPencil" {run} class={trouble ? 'small primary' : 'small'}>
      That failed: cross out {first}
    </CommandButton>
    <button class="small quiet" onclick={() => current.mark({ empty: pencil })}>Erase</button>
  </div>
</section>
