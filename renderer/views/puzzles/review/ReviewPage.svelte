<script lang="ts">
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import Replay from './Replay.svelte';

  const { ask, shell } = useServices();
  const review = new Query(ask, 'review').follow(() => shell.reviewed);
</script>

{#if review.value}
  {#key review.value}<Replay review={review.value} />{/key}
{:else if review.error}
  <p class="card error" role="alert">{review.error}</p>
{/if}
