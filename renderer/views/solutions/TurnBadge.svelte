<!-- @component Marks a solution that a turn leaves unchanged. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Turn } from '@shared/solver/count/turn';
  import { TURN_SIGNS } from './words';

  const { turn }: { turn: Turn } = $props();
</script>

<span class={['line hair pill', turn]} title="The same after a {turn} turn">
  <RotateCw strokeWidth={2.8} />{TURN_SIGNS[turn]}
</span>

<style>
  span {
    padding: 0 0.3rem;
    font-weight: 650;
    line-height: 1.2;
  }

  span > :global(svg) {
    font-size: var(--font-tiny);
  }

  .quarter {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
