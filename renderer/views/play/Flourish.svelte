<!-- @component The brief motion and the sound that answer each move. Once they end, nothing runs. -->
<script lang="ts">
  import type { Conflict } from '@shared/board/conflict';
  import { squaresIn } from '@shared/board/rules';
  import { range } from '@shared/range';
  import { untrack } from 'svelte';
  import { cells, dots } from '../../board/shapes';
  import { useServices } from '../../state/services';
  import { playSound } from '../../ui/sounds';
  import { cueBetween, type Cue } from './cue';

  const { conflicts }: { conflicts: readonly Conflict[] } = $props();
  const { current, settings } = useServices();

  const SPARKS = range(8)
    .map((at) => `M0 0m${0.3 * Math.cos((at * Math.PI) / 4)} ${0.3 * Math.sin((at * Math.PI) / 4)}h0`)
    .join('');

  let cue: Cue | undefined = $state.raw();
  let before = untrack(() => current.game);

  $effect.pre(() => {
    const { marks } = current;
    untrack(() => {
      const moved = before.id === current.game.id && before.marks !== marks;
      const outcome = { conflicts, won: current.status === 'solved' };
      cue = moved ? cueBetween(before.marks, marks, current.puzzle, outcome) : undefined;
      before = current.game;
      // Starting the audio must not hold back the frame that shows the move.
      const sound = settings.chosen.sound && cue?.sound;
      if (sound) requestAnimationFrame(() => setTimeout(playSound, 0, sound));
    });
  });
</script>

{#key cue}
  {#if cue?.sound === 'win'}
    {#each current.position.queens as { row, col } (row)}
      <g transform="translate({col}.5 {row}.5)" style:--turn={col / current.size}>
        <rect class="flash" x="-0.5" y="-0.5" width="1" height="1" />
        <path class="sparks" d={SPARKS} />
      </g>
    {/each}
  {:else if cue}
    {#if cue.finished.length > 0}<path
        class="finished"
        d={cells(cue.finished.flatMap((house) => squaresIn(current.puzzle, house)))}
      />{/if}
    <path class={['ripple', cue.sound]} d={dots(cue.squares)} />
  {/if}
{/key}

<style>
  /* Each is unseen but while it moves, so with reduced motion there is nothing to see. */
  path,
  rect {
    opacity: 0;
    stroke-linecap: round;
  }

  .finished {
    fill: var(--gold);
    animation: glow 0.5s ease-out;
  }

  .ripple {
    stroke: var(--accent);
    animation: ripple 0.28s ease-out;
  }

  .cross {
    stroke: var(--mark);
    animation-duration: 0.18s;
  }

  .conflict {
    stroke: var(--danger);
    animation: ripple 0.22s ease-out 2;
  }

  .flash {
    fill: var(--gold);
    animation: glow 1.1s calc(var(--turn) * 0.7s) ease-out;
  }

  .sparks {
    stroke: var(--gold);
    stroke-width: 0.06;
    animation: burst 0.8s calc(var(--turn) * 0.7s + 0.1s) ease-out;
  }

  @keyframes glow {
    15% {
      opacity: 0.3;
    }
  }

  @keyframes ripple {
    from {
      opacity: 0.35;
      stroke-width: 0.4;
    }

    to {
      stroke-width: 1.15;
    }
  }

  @keyframes burst {
    from,
    50% {
      opacity: 1;
    }

    to {
      scale: 3.2;
      stroke-width: 0.02;
    }
  }
</style>
