<!-- @component Where queens attack: lanes from edge to edge, and regions washed. -->
<script lang="ts">
  import { squaresIn, type Rules, type Zone } from '@shared/board/rules';
  import { cells, span } from './shapes';

  const {
    zones,
    rules,
    colour,
    opacity,
  }: { zones: readonly Zone[]; rules: Rules; colour: string; opacity: number } = $props();
  const drawn = (region: boolean, path: typeof cells): string =>
    zones
      .filter(({ kind }) => (kind === 'region') === region)
      .map((zone) => path(squaresIn(rules, zone)))
      .join('');
</script>

<path d={drawn(true, cells)} fill={colour} fill-opacity={opacity} />
<path
  d={drawn(false, span)}
  stroke={colour}
  stroke-opacity={opacity}
  stroke-width="0.32"
  stroke-linecap="round"
/>
