<!-- @component The preview of whatever came in last: a text, or a picture. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useServices } from '../../state/services';
  import ImportDialog from './ImportDialog.svelte';
  import PictureDialog from './PictureDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { exchange } = useServices();

  onDestroy(() => exchange.dismiss());
</script>

{#if exchange.isPicture}<PictureDialog {onclose} />{:else}<ImportDialog {onclose} />{/if}
