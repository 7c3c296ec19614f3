<!-- @component A kind's rule in words, beside a tiny picture of a queen's reach. `--reach` sets the picture's width. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { kindOf, squaresIn, zonesThrough, type Kind } from '@shared/board/rules';
  import { ruleText } from '@shared/wording/rule-text';
  import type { Snippet } from 'svelte';
  import { crownShape, groundShapes } from './drawing';
  import Shapes from './Shapes.svelte';
  import { dots, span } from './shapes';

  /** Its children stand above the words. */
  const { of, children }: { of: Kind | Position; children?: Snippet } = $props();

  const QUEEN = { row: 2, col: 2 };
  const MAP = Array.from('0011100211322243324433444', Number);

  const kind = $derived(typeof of === 'string' ? of : kindOf(of));
  const rules = $derived({ size: 5, regions: kind === 'classic' ? undefined : { kind, map: MAP } });
  const lines = $derived(zonesThrough(rules, QUEEN).filter((zone) => zone.kind !== 'region'));
</script>

<span class="line rule">
  <svg class={['fixed', { coloured: rules.regions }]} viewBox="0 0 5 5" aria-hidden="true">
    <Shapes
      shapes={[
        ...groundShapes({ ...rules, blocked: [] }).filter(({ fill }) => fill),
        { d: lines.map((zone) => span(squaresIn(rules, zone))).join(''), stroke: 'var(--queen)', width: 0.2 },
        { d: dots([QUEEN]), stroke: 'var(--queen)', width: 1.7 },
        { ...crownShape([QUEEN], 1.35), fill: 'var(--card)' },
      ]}
    />
  </svg>
  <span>{@render children?.()} <span class="soft note block">{ruleText(of)}</span></span>
</span>

<style>
  .rule {
    gap: 0.65rem;
    text-align: left;
  }

  svg {
    width: var(--reach, 2.9rem);
    border-radius: 0.25rem;
    outline: 1px solid var(--grid);
    outline-offset: -1px;
  }
</style>
