<script lang="ts">
  import { rewindText } from '@shared/wording/rewind-text';
  import { plural } from '@shared/words';
  import type { Rewound } from '../../state/assistant.svelte';
  import { useServices } from '../../state/services';

  const { moves, before }: Rewound = $props();
  const { current } = useServices();

  const changes = $derived(rewindText(before, current.marks, current.size, current.names));
</script>

<section class="card advice" aria-label="Rewind">
  <h2>Rewind took back {plural(moves, 'move')}</h2>
  <p>{changes} The board can be completed from here, and Redo leads forward again.</p>
</section>
