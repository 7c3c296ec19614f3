<script lang="ts">
  import { hasSquare, piecesName, type Square } from '@shared/board/square';
  import { plural } from '@shared/words';
  import type { Rewound } from '../../state/assistant.svelte';
  import { useServices } from '../../state/services';

  const { moves, before }: Rewound = $props();
  const { current } = useServices();

  const changes = $derived.by(() => {
    const { attempt: now, names } = current;
    const sentence = (
      verb: string,
      from: readonly Square[],
      to: readonly Square[],
      one: string,
      many: string,
    ): string => {
      const squares = from.filter((square) => !hasSquare(to, square));
      const pieces =
        squares.length > 5 ? plural(squares.length, one, many) : piecesName(squares, names.square, one, many);
      return squares.length > 0 ? `It ${verb} ${pieces}. ` : '';
    };
    return (
      sentence('removed', before.queens, now.queens, 'queen', 'queens') +
      sentence('erased', before.crosses, now.crosses, 'cross', 'crosses') +
      sentence('put back', now.queens, before.queens, 'queen', 'queens') +
      sentence('put back', now.crosses, before.crosses, 'cross', 'crosses')
    );
  });
</script>

<section class="card advice" aria-label="Rewind">
  <h2>Rewind took back {plural(moves, 'move')}</h2>
  <p>{changes}The board can be completed from here, and Redo leads forward again.</p>
</section>
