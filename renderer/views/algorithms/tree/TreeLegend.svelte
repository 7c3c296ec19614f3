<script lang="ts">
  import { MARKS, type NodeMark } from './marks';
  import TreeMark from './TreeMark.svelte';
</script>

<ul class="row soft dense" aria-hidden="true">
  {#each Object.keys(MARKS) as NodeMark[] as mark (mark)}
    <li class="line tight">
      <svg viewBox="-7 -7 14 14"><TreeMark {mark} radius={6} /></svg>{MARKS[mark].name}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0 var(--gap);
  }

  svg {
    width: 0.9rem;
  }
</style>
