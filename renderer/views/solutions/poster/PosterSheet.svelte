<!-- @component What the printer gets in place of the window. -->
<script lang="ts">
  import type { PosterContent } from './content';
  import Poster from './Poster.svelte';

  const { content }: { content: PosterContent } = $props();
</script>

<div class="sheet paper"><Poster {content} /></div>

<style>
  @page poster {
    margin: 0;
  }

  div {
    page: poster;
  }

  /* A hair too tall, and a blank page would follow. */
  div > :global(svg) {
    display: block;
    max-height: 100vh;
  }
</style>
