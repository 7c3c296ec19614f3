<!-- @component A solution at full size. Its fixed queens stand on tiles. -->
<script lang="ts">
  import { queensOf, type Position, type Solution } from '@shared/board/position';
  import { hasSquare, type Coordinates } from '@shared/board/square';
  import Board from '../../board/Board.svelte';
  import Queens from '../../board/Queens.svelte';
  import { useServices } from '../../state/services';

  interface Props {
    solution?: Solution;
    position: Position;
    coordinates?: Coordinates;
  }

  const { solution = [], position, coordinates }: Props = $props();
  const { settings } = useServices();
  const queens = $derived(queensOf(solution));
</script>

<Board {position} {coordinates} lettered={settings.chosen.regionLetters}>
  <Queens squares={queens.filter((queen) => hasSquare(position.queens, queen))} look="given" />
  <Queens squares={queens.filter((queen) => !hasSquare(position.queens, queen))} />
</Board>
