<!-- @component Long work that is under way, with its Stop button, or waiting to be asked for. -->
<script lang="ts">
  import Failure from './Failure.svelte';

  interface Props {
    /** Names the work: "Counting". */
    label: string;
    running: boolean;
    fraction?: number;
    note: string;
    error?: string;
    /** The button that starts it. */
    verb: string;
    onstart: () => void;
    onstop: () => void;
  }

  const { label, running, fraction = 0, note, error, verb, onstart, onstop }: Props = $props();
</script>

{#if error}
  <Failure {error} onretry={onstart} />
{:else}
  <div>
    <p class="soft">
      {note}
      {#if running}<progress aria-label={label} value={fraction}></progress>{/if}
    </p>
    <button
      class="small"
      aria-label={running ? `Stop ${label.toLowerCase()}` : undefined}
      onclick={running ? onstop : onstart}
    >
      {running ? 'Stop' : verb}
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1.25;
  }

  p {
    flex: 1;
    font-size: 0.93rem;
  }

  progress {
    display: block;
    margin-top: 0.2rem;
  }
</style>
