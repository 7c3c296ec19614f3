<script lang="ts">
  import { QUEEN } from './shapes';
</script>

<svg viewBox="0.05 0.08 0.9 0.9" aria-hidden="true"><path d={QUEEN} /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: currentColor;
  }
</style>
