<!-- @component The preview of whatever came in last: a text, or a picture. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { onDestroy } from 'svelte';
  import { useServices } from '../../state/services';
  import ImportDialog from './ImportDialog.svelte';
  import PictureDialog from './PictureDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { editor, exchange, shell } = useServices();

  onDestroy(() => exchange.dismiss());

  function onedit(position: Position): void {
    editor.replace(position);
    shell.showPuzzles('editor');
    onclose();
  }
</script>

{#if exchange.isPicture}<PictureDialog {onedit} {onclose} />{:else}<ImportDialog {onedit} {onclose} />{/if}
