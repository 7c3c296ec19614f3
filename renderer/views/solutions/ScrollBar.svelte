<!-- @component The gallery's scroll bar, for the pointer. The keys work in the gallery itself. -->
<script lang="ts">
  import type { Scroller } from '../../state/solutions/scroller.svelte';

  const { scroller }: { scroller: Scroller } = $props();

  const LEAST_THUMB = 36;
  const { height, rowsInView, lastTop } = $derived(scroller);
  const thumb = $derived(Math.max(LEAST_THUMB, (height * rowsInView) / (lastTop + rowsInView)));

  /** Where the thumb was taken hold of, and the rows to a pixel then: a list without a count grows. */
  let grip: { y: number; top: number; scale: number } | undefined = $state.raw();

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    const scale = lastTop / (height - thumb);
    if (event.target === event.currentTarget) scroller.top = (event.offsetY - thumb / 2) * scale;
    grip = { y: event.clientY, top: scroller.top, scale };
    event.currentTarget.setPointerCapture(event.pointerId);
  }
</script>

<div
  class={['track', { needless: lastTop === 0, held: grip }]}
  aria-hidden="true"
  {onpointerdown}
  onpointermove={({ clientY }) => grip && (scroller.top = grip.top + (clientY - grip.y) * grip.scale)}
  onlostpointercapture={() => (grip = undefined)}
>
  <div
    class="thumb"
    style:height="{thumb}px"
    style:translate="0 {(scroller.top / lastTop || 0) * (height - thumb)}px"
  ></div>
</div>

<style>
  .track {
    border-radius: 1rem;
    contain: strict;
    touch-action: none;
  }

  .track:is(:hover, .held) {
    background: var(--rule);
  }

  .needless {
    visibility: hidden;
  }

  .thumb {
    border: 0.25rem solid transparent;
    border-radius: 1rem;
    background: var(--control-edge) padding-box;
    forced-color-adjust: none;
  }

  .held .thumb {
    background-color: var(--accent);
  }
</style>
