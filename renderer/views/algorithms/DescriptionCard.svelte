<script lang="ts">
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import type { Algorithm } from '@shared/solver/textbook/search';

  const { algorithm }: { algorithm: Algorithm } = $props();
  const { name, idea, cost, check } = $derived(DESCRIPTIONS[algorithm]);
  const id = $props.id();
</script>

<section class="card grow note" aria-labelledby={id}>
  <h2 {id}>How {name} works</h2>
  <p>{idea}</p>
  <p class="soft">{cost}</p>
  <p class="soft">A check is {check}.</p>
</section>

<style>
  p {
    user-select: text;
  }
</style>
