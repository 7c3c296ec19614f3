<script lang="ts">
  import { QUEEN } from './shapes';
</script>

<svg class="lucide" fill="currentColor" viewBox="0.05 0.08 0.9 0.9" aria-hidden="true">
  <path d={QUEEN} />
</svg>
