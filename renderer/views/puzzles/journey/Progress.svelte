<script lang="ts">
  import { STEPS } from '@shared/journey/steps';

  const { won }: { won: number } = $props();
</script>

<progress aria-label="Journey so far" value={won} max={STEPS.length}></progress>
<span class="soft">{won} of {STEPS.length}</span>

<style>
  progress {
    width: clamp(3rem, 9vw, 10rem);
  }
</style>
