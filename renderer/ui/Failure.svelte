<!-- @component Why some work failed, and the way to start it again. -->
<script lang="ts">
  const { error, onretry }: { error: string; onretry: () => void } = $props();
</script>

<p class="error" role="alert">{error}</p>
<button class="small fixed" onclick={onretry}>Try again</button>
