<!-- @component One number of a search's state. One that clashes is filled in, and says so. -->
<script lang="ts">
  import { signed } from '@shared/words';

  const { value, clashes = false }: { value: number; clashes?: boolean } = $props();
</script>

<span class={['entry', { clashes }]}>
  {signed(value)}{#if clashes}<span class="unseen">, clashes</span>{/if}
</span>

<style>
  .entry {
    display: block;
    max-width: 2.6rem;
    border-radius: 0.35rem;
    letter-spacing: -0.06em;
    outline: 1px solid var(--rule);
    outline-offset: -1px;
  }

  .clashes {
    background: var(--danger);
    color: var(--card);
    font-weight: 800;
    outline-color: var(--danger);
    forced-color-adjust: none;
  }
</style>
