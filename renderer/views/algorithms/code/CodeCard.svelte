<script lang="ts">
  import { codeOf, litLine } from '@shared/algorithms/code';
  import type { Frame } from '@shared/algorithms/frame';
  import type { Subject } from '@shared/algorithms/trail';

  const { subject, frame }: { subject: Subject; frame: Frame } = $props();
  const code = $derived(codeOf(subject));
  const lit = $derived(litLine(code, frame));
</script>

<section class="card" aria-label="Pseudo-code">
  <ol>
    {#each code as { text }, at (at)}
      <li aria-current={at === lit && 'step'}><code>{text}</code></li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding-inline: 0;
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li {
    padding-inline: 1.1rem;
    white-space: pre-wrap;
    user-select: text;
  }

  code {
    font-variant-ligatures: none;
  }

  [aria-current='step'] {
    padding-left: calc(1.1rem - 3px);
    border-left: 3px solid var(--accent);
    background: var(--accent-soft);
  }
</style>
