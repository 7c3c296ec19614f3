<script lang="ts">
  import { withoutPieces } from '@shared/board/attempt';
  import { rewindSentences } from '@shared/hint/words/verdict';
  import { plural } from '@shared/words';
  import type { Rewound } from '../../state/assistant.svelte';
  import { useServices } from '../../state/services';

  const { moves, before }: Rewound = $props();
  const { current } = useServices();

  const { attempt: now, names } = $derived(current);
  const changes = $derived(rewindSentences(withoutPieces(before, now), withoutPieces(now, before), names));
</script>

<section class="card advice" aria-label="Rewind">
  <h2>Rewind took back {plural(moves, 'move')}</h2>
  <p>{changes} The board can be completed from here, and Redo leads forward again.</p>
</section>
