<script lang="ts">
  import { version } from '../../../package.json';
  import QueenIcon from '../../board/QueenIcon.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Queenside" width={28} {onclose}>
  <p class="row figure"><span class="line"><QueenIcon /></span> Queenside {version}</p>
  <p>
    The N-Queens puzzle, to play, to explore and to learn from. It never uses the network, and your games stay
    on this computer.
  </p>
  <p class="soft">
    Free software under the MIT licence, built with Electron and Svelte. The typefaces are Inter and JetBrains
    Mono, and the icons are from Lucide. Their licences come with the app.
  </p>
</Dialog>

<style>
  span {
    color: var(--accent);
  }
</style>
