<!-- @component Marks a solution that a turn leaves unchanged. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Turn } from '@shared/solver/count/turn';
  import { TURN_SIGNS } from './words';

  const { turn }: { turn: Turn } = $props();
</script>

<span class={turn} title="The same after a {turn} turn">
  <RotateCw strokeWidth={2.8} />{TURN_SIGNS[turn]}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.1rem;
    padding: 0 0.3rem;
    border-radius: 1rem;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 650;
    line-height: 1.2;
  }

  span > :global(svg) {
    font-size: 0.65rem;
  }

  .quarter {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
