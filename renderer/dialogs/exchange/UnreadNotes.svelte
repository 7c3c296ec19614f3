<!-- @component The lines of a text that gave no board. -->
<script lang="ts">
  import { unreadSentences, type UnreadLines, type UnreadReason } from '@shared/notation/unread';

  const { unread, reasons }: { unread: UnreadLines; reasons?: readonly UnreadReason[] } = $props();

  const sentences = $derived(unreadSentences(unread, Infinity, reasons));
</script>

{#if sentences.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="note soft scrolls" aria-label="Lines that were not read" tabindex="0">
    {#each sentences as sentence (sentence)}<li>{sentence}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 6.1em;
  }
</style>
