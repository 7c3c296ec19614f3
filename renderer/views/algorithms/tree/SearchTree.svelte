<!-- @component The search tree as far as it has grown: whole on a small board, or with finished branches folded. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { allSteps, MAX_WHOLE_TREE_SIZE, nodesOf, treeOf, wholeTreeOf } from '@shared/algorithms/tree';
  import { sizeName } from '@shared/board/size';
  import { clamp } from '@shared/range';
  import { svgFileOf } from '../../../board/svg-file';
  import { useServices } from '../../../state/services';
  import { centre } from '../../../ui/centre';
  import IconButton from '../../../ui/IconButton.svelte';
  import { foldedLayout, neighbour, wholeLayout } from './layout';
  import TreeDrawing from './TreeDrawing.svelte';
  import TreeFile from './TreeFile.svelte';
  import TreeLegend from './TreeLegend.svelte';

  const { ask, searchChoice: choice, shell } = useServices();
  const id = $props.id();

  /** In pixels to a unit of the layout. Any tighter, and a node's number cannot be read. */
  const LEGIBLE_UNIT = 13;
  /** A tree that does not fit that way starts at the first of these, and scrolls. */
  const [USUAL_UNIT, LARGEST_UNIT] = [22, 64];
  const LEAST_LEVEL = 23;
  const ZOOM_STEP = 1.5;

  const { playback } = choice;
  const { run, size, step, moment } = $derived(playback);
  const steps = $derived(size <= MAX_WHOLE_TREE_SIZE ? allSteps(run) : undefined);
  const whole = $derived(choice.folded ? undefined : steps);
  const layout = $derived(whole ? wholeLayout(treeOf(whole)) : foldedLayout(size));
  const treeAt = $derived(whole && wholeTreeOf(whole));
  const nodes = $derived(nodesOf(treeAt?.(step) ?? moment.tree));

  let [width, height] = $state([0, 0]);
  const fitting = $derived(Math.max(0, width - 1) / layout.width);
  /** Zooming overrides it, until the tree or the room changes. */
  let unit = $derived(whole && fitting < LEGIBLE_UNIT ? USUAL_UNIT : fitting);
  const level = $derived(Math.max(LEAST_LEVEL, (height - 1) / (size + 1), unit > fitting ? unit : 0));
  const radius = $derived(Math.min(16, 0.36 * level, 0.42 * unit));
  const [drawnWidth, drawnHeight] = $derived([layout.width * unit, (size + 1) * level].map(Math.floor));

  /** The keyboard's place, which each step brings back to the current node. */
  let cursor = $derived(nodes.find(({ current }) => current) ?? nodes[0]);

  const ongo = (to: number): void => playback.goTo(to);

  function zoom(by: number): void {
    unit = clamp(unit * by, fitting, Math.max(fitting, LARGEST_UNIT));
  }

  async function save(finished: NonNullable<typeof steps>): Promise<void> {
    const { name } = DESCRIPTIONS[run.algorithm];
    const svg = svgFileOf(TreeFile, {
      tree: treeOf(finished),
      size,
      title: `The search tree of ${name} on ${sizeName(size)}`,
    });
    shell.reportSave(await ask('saveSvg', { name: `Queenside ${size}x${size} ${name} tree`, svg }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = neighbour(nodes, cursor, event.key);
    if (next) cursor = next;
    else if (event.key === 'Enter') ongo(cursor.step);
    else return;
    event.preventDefault();
  }

  function followCursor(list: HTMLElement): void {
    if (drawnWidth > 0) centre(list, `${id}-${cursor.step}`, { onlyIfHidden: true });
  }
</script>

<section class="card" aria-labelledby={id} style:--size={size}>
  <div class="row top">
    <h2 {id} class="fill">Search tree</h2>
    {#if steps}
      <button
        class="quiet small"
        title="Draw each finished branch as one box"
        aria-pressed={choice.folded}
        onclick={() => (choice.folded = !choice.folded)}
      >
        Fold
      </button>
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        quiet
        aria-disabled={unit <= fitting}
        onclick={() => zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        quiet
        aria-disabled={unit >= LARGEST_UNIT}
        onclick={() => zoom(ZOOM_STEP)}
      />
      <IconButton icon={ImageDown} label="Save the whole tree as SVG" quiet onclick={() => save(steps)} />
    {:else}
      <span class="soft dense">Numbers are columns</span>
    {/if}
  </div>
  <div class="list" bind:clientWidth={width} bind:clientHeight={height} {@attach followCursor}>
    <svg
      width={drawnWidth}
      height={drawnHeight}
      role="tree"
      tabindex="0"
      aria-labelledby={id}
      aria-activedescendant="{id}-{cursor.step}"
      {onkeydown}
    >
      <TreeDrawing {nodes} {size} {layout} {unit} {level} {radius} {cursor} {id} {ongo} />
    </svg>
  </div>
  <TreeLegend />
</section>

<style>
  section {
    flex: 1 0 calc(11rem + var(--size) * 1.4rem);
  }

  .top {
    gap: 0;
  }

  button {
    margin-block: -0.25rem;
  }

  .list {
    scrollbar-gutter: stable;
  }

  svg {
    display: block;
    outline: none;
  }

  svg :global([role='treeitem']) {
    cursor: pointer;
  }

  svg :global([role='treeitem']:is([aria-selected='true'], :hover) rect) {
    stroke: var(--text);
    stroke-width: 2.5;
  }

  svg:focus-visible :global(.cursor) {
    stroke: var(--accent);
  }
</style>
