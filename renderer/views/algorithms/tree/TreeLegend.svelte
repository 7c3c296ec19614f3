<script lang="ts">
  import { MARKS, type Mark } from './marks';
  import TreeMark from './TreeMark.svelte';
</script>

<ul class="row soft" aria-hidden="true">
  {#each Object.keys(MARKS) as Mark[] as mark (mark)}
    <li><svg viewBox="-7 -7 14 14"><TreeMark {mark} radius={6} /></svg>{MARKS[mark].name}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0 0.9rem;
    font-size: 0.86rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  svg {
    width: 0.9rem;
    forced-color-adjust: none;
  }
</style>
