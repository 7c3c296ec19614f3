<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { groupDigits, plural } from '@shared/words';
  import { SPEEDS, type Playback } from '../../state/algorithms/playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const { step, lastStep, ended, playing, speedIndex, speed } = $derived(playback);
  const place = $derived(`Step ${groupDigits(step)} of ${groupDigits(lastStep)}`);
</script>

<div class="row tight filled">
  <button title="One step back (←)" aria-disabled={step === 0} onclick={() => playback.stepBy(-1)}>
    <ChevronLeft />Back
  </button>
  <button
    class="primary"
    title="Play or pause (P)"
    aria-disabled={lastStep === 0}
    onclick={() => playback.toggle()}
  >
    {#if playing}<Pause />Pause{:else}<Play />Play{/if}
  </button>
  <button title="One step on (→)" aria-disabled={ended} onclick={() => playback.stepBy(1)}>
    Step<ChevronRight />
  </button>
  <button
    title="Next solution (N). Shift+N goes to the one before"
    aria-disabled={ended}
    onclick={() => playback.nextSolution()}
  >
    Next solution
  </button>
</div>
<input
  type="range"
  aria-label="Place in the run"
  aria-valuetext={place}
  max={lastStep}
  value={step}
  oninput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
/>
<div class="line apart soft note digits readings">
  <span>
    Step {groupDigits(step)} <span class={{ long: lastStep >= 1e5 }}>of {groupDigits(lastStep)}</span>
  </span>
  <label title="Steps a second (+ and −)">
    <span aria-hidden="true">Speed {groupDigits(speed)}/s</span>
    <input
      type="range"
      aria-label="Speed"
      aria-valuetext="{plural(speed, 'step')} a second"
      max={SPEEDS.length - 1}
      value={speedIndex}
      oninput={({ currentTarget }) => (playback.speedIndex = currentTarget.valueAsNumber)}
    />
  </label>
</div>

<style>
  button {
    gap: var(--gap-hair);
    padding: 0 0.35rem;
  }

  .primary {
    width: 5.4rem;
  }

  input {
    height: 1.4rem;
    margin: 0;
    cursor: pointer;
  }

  .readings {
    container-type: inline-size;
    white-space: nowrap;
  }

  label {
    min-width: 0;
  }

  label input {
    width: 5.5rem;
    min-width: 0;
  }

  /* Only the millions of the largest boards need the room. */
  @container (width < 24rem) {
    .long {
      display: none;
    }
  }
</style>
