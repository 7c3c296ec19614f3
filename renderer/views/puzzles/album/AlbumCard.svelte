<script lang="ts">
  import { designNamed, DESIGNS } from '@shared/design/design';
  import { range } from '@shared/range';
  import { useServices } from '../../../state/services';
  import AlbumPicture from './AlbumPicture.svelte';

  const { won }: { won?: readonly string[] } = $props();
  const { shell } = useServices();

  const LATEST = 5;
</script>

<section class="card" aria-label="Album">
  <div class="row">
    <h2>Album</h2>
    <p class="soft fill">{won && `${won.length} of ${DESIGNS.length}`}</p>
    <button class="link" onclick={() => shell.showPuzzles('album')}>All pictures</button>
  </div>
  <div class="latest">
    {#each range(LATEST) as at (at)}<AlbumPicture design={designNamed(won?.at(-1 - at))} />{/each}
  </div>
</section>

<style>
  .latest {
    display: grid;
    grid-auto-columns: minmax(0, 4.5rem);
    grid-auto-flow: column;
    gap: var(--gap-near);
  }
</style>
