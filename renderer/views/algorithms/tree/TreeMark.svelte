<!-- @component The shape of a node of the search tree. Each kind has its own, so that none rests on colour. -->
<script lang="ts">
  import type { TreeNode } from '@shared/algorithms/tree';

  const { kind, text }: { kind: TreeNode['kind'] | 'fruitful'; text?: number } = $props();
</script>

<span class={kind} aria-hidden="true">{text}</span>

<style>
  span {
    display: grid;
    place-content: center;
    width: var(--node);
    height: var(--node);
    border: 1.5px solid;
    border-radius: 50%;
    background: var(--card);
    font-size: calc(0.25rem + 0.38 * var(--node));
    font-weight: 600;
    letter-spacing: -0.05em;
    line-height: 1;
    forced-color-adjust: none;
  }

  .open {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .rejected {
    color: var(--danger);
  }

  .folded,
  .fruitful {
    border-bottom-width: calc(0.18 * var(--node));
    border-radius: 18%;
    color: var(--text-soft);
  }

  .fruitful {
    border-color: var(--advice);
    background: var(--advice);
    color: var(--card);
  }
</style>
