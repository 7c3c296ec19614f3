<!-- @component The search tree. Each node stands in its square's row and column, so nothing moves as it grows. -->
<script lang="ts">
  import { nodeText } from '@shared/algorithms/narration';
  import { nodesOf, type TreeNode } from '@shared/algorithms/tree';
  import { centre } from '../../../ui/centre';
  import TreeLegend from './TreeLegend.svelte';
  import TreeMark from './TreeMark.svelte';
  import { branches, neighbour, placeOf } from './layout';

  const { tree, size, ongo }: { tree: TreeNode; size: number; ongo: (step: number) => void } = $props();
  const id = $props.id();

  const nodes = $derived(nodesOf(tree));
  /** The keyboard's place, which each step brings back to the current node. */
  let cursor = $derived(nodes.find(({ current }) => current) ?? tree);

  function onkeydown(event: KeyboardEvent): void {
    const next = neighbour(nodes, cursor, event.key);
    if (next) cursor = next;
    else if (event.key === 'Enter') ongo(cursor.step);
    else return;
    event.preventDefault();
  }

  function followCursor(list: HTMLElement): void {
    centre(list, `${id}-${cursor.step}`);
  }
</script>

<section class="card" aria-labelledby={id} style:--size={size}>
  <div class="row apart">
    <h2 {id}>Search tree</h2>
    <span class="soft key">Numbers are columns</span>
  </div>
  <div class="list" {@attach followCursor}>
    <div
      class="tree"
      role="tree"
      tabindex="0"
      aria-labelledby={id}
      aria-activedescendant="{id}-{cursor.step}"
      {onkeydown}
    >
      <svg viewBox="0 0 {size} {size + 1}" preserveAspectRatio="none" aria-hidden="true">
        <path d={branches(nodes, size, ({ kind }) => kind !== 'open')} />
        <path class="path" d={branches(nodes, size, ({ kind }) => kind === 'open')} />
      </svg>
      {#each nodes as node, at (at)}
        {const { x, y } = $derived(placeOf(node, size))}
        {const name = $derived(nodeText(node, size))}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the tree has the focus and the keys) -->
        <div
          id="{id}-{node.step}"
          class={{ cursor: node === cursor }}
          role="treeitem"
          title={name}
          aria-label={name}
          aria-level={Math.ceil(y)}
          aria-selected={node.current}
          style:left="{(100 * x) / size}%"
          style:top="{(100 * y) / (size + 1)}%"
          onclick={() => ongo(node.step)}
        >
          <TreeMark
            kind={node.kind === 'folded' && node.solutions > 0 ? 'fruitful' : node.kind}
            text={node.square?.col}
          />
        </div>
      {/each}
    </div>
  </div>
  <TreeLegend />
</section>

<style>
  section {
    --level: 1.65rem;
    flex: 1 0 calc(11rem + var(--size) * 1.4rem);
  }

  .key {
    font-size: 0.86rem;
  }

  .list {
    flex: 1;
    overflow: hidden auto;
    contain: strict;
    scrollbar-width: thin;
  }

  .list:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .tree {
    position: relative;
    container-type: size;
    height: 100%;
    min-height: calc((var(--size) + 1) * var(--level));
    outline: none;
  }

  svg {
    width: 100%;
    height: 100%;
    position: absolute;
  }

  path {
    fill: none;
    stroke: var(--control-edge);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .path {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  [role='treeitem'] {
    --node: round(min(2rem, 72cqh / (var(--size) + 1), 80cqw / var(--size)), 1px);
    position: absolute;
    translate: -50% -50%;
    cursor: pointer;
  }

  [aria-selected='true'] > :global(*),
  [role='treeitem']:hover > :global(*) {
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }

  .tree:focus-visible .cursor {
    outline: 2px dashed var(--accent);
    outline-offset: 4px;
  }
</style>
