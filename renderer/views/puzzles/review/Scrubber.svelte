<!-- @component The solve as a strip, with a block for each queen, as wide as she took to find. -->
<script lang="ts">
  import { regionColours } from '@shared/board/colours';
  import { clamp } from '@shared/range';
  import { arrivalsOf, type Solve } from '@shared/review/solve';
  import { stepName } from '@shared/wording/review';
  import { paintOf } from '../../../board/drawing';

  const { solve, step, onchange }: { solve: Solve; step: number; onchange: (step: number) => void } =
    $props();

  const last = $derived(solve.moves.length);
  /** Where each step lies along the strip: by the clock, or else evenly. */
  const places = $derived(
    solve.times?.at(-1) ? solve.times : Array.from({ length: last + 1 }, (_, at) => at),
  );
  const arrivals = $derived(arrivalsOf(solve));
  const { regions } = $derived(solve.puzzle);

  function onkeydown(event: KeyboardEvent): void {
    const steps = arrivals.map((arrival) => arrival.step);
    const wanted = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ArrowDown: steps.findLast((each) => each < step) ?? 0,
      ArrowUp: steps.find((each) => each > step) ?? last,
      Home: 0,
      End: last,
    }[event.key.replace('Page', 'Arrow')];
    if (wanted === undefined) return;
    event.preventDefault();
    onchange(clamp(wanted, 0, last));
  }
</script>

<div class="strip">
  {#each arrivals as { index, step: arrival }, at (index)}
    <span
      class={{ coming: arrival > step }}
      style:flex-grow={places[arrival] - places[arrivals[at - 1]?.step ?? 0]}
      style:background={regions
        ? paintOf(regionColours(solve.puzzle).get(regions.map[index]))
        : 'var(--accent)'}
    ></span>
  {/each}
  <i style:left="{(100 * places[step]) / (places[last] || 1)}%"></i>
  <input
    type="range"
    data-home
    aria-label="Replay"
    aria-valuetext="{stepName(solve, step)}, change {step} of {last}"
    max={places[last]}
    value={places[step]}
    oninput={({ currentTarget }) =>
      onchange(places.findLastIndex((place) => place <= currentTarget.valueAsNumber))}
    {onkeydown}
  />
</div>
<p class="line apart soft note digits">
  <span>{stepName(solve, step)}</span>
  <span class="clipped">A block for each queen. Drag, or use the arrow keys.</span>
  <span>{stepName(solve, last)}</span>
</p>

<style>
  .strip {
    position: relative;
    display: flex;
    height: 1.8rem;
    margin-block: var(--gap-near);
    forced-color-adjust: none;
  }

  .strip span {
    border-radius: 0.3rem;
    box-shadow: inset 0 0 0 1px var(--page);
  }

  .coming {
    opacity: 0.45;
  }

  i {
    position: absolute;
    inset-block: -0.25rem;
    width: 0.3rem;
    translate: -50%;
    border-radius: 1rem;
    background: var(--text);
  }

  input {
    position: absolute;
    inset: -0.25rem 0;
    width: 100%;
    margin: 0;
    border-radius: 0.3rem;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: 2.3rem;
    appearance: none;
  }
</style>
