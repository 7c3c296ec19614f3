<script lang="ts">
  import TreeMark from './TreeMark.svelte';

  const MEANINGS = [
    ['open', 'standing'],
    ['rejected', 'rejected'],
    ['folded', 'dead end'],
    ['fruitful', 'has solutions'],
  ] as const;
</script>

<ul class="row soft" aria-hidden="true">
  {#each MEANINGS as [kind, meaning] (kind)}<li><TreeMark {kind} />{meaning}</li>{/each}
</ul>

<style>
  ul {
    --node: 0.85rem;
    gap: 0 0.9rem;
    font-size: 0.86rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
