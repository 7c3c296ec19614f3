<!-- @component A `BoardGrid` whose presses, drags and keys go to the player's hand. -->
<script lang="ts">
  import BoardGrid from './BoardGrid.svelte';
  import type { Hand } from './hand.svelte';

  interface Props {
    hand: Hand;
    size: number;
    label: string;
    names: readonly string[];
  }

  const { hand, size, label, names }: Props = $props();
</script>

<BoardGrid
  {size}
  {label}
  {names}
  onactivate={(square) => hand.toggle(square, 'queen')}
  keys={{ X: (square) => hand.toggle(square, 'cross') }}
  home
  bind:visited={() => hand.cursor, (index) => (hand.cursor = index)}
  onpress={(square, secondary) => hand.press(square, secondary)}
  onpoint={(square) => (hand.pointed = square)}
/>
