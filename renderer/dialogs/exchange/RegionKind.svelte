<!-- @component The two ways to play an imported board with regions. -->
<script lang="ts">
  import { KIND_NAMES, type Regions } from '@shared/board/rules';
  import Choice from '../../ui/Choice.svelte';

  const { kind, onchange }: { kind: Regions['kind']; onchange: (kind: Regions['kind']) => void } = $props();

  const KINDS = (['no-touching', 'regions'] as const).map((value) => ({ value, name: KIND_NAMES[value] }));
  const KIND_RULES = {
    'no-touching': 'Queens may share a diagonal, but may not touch.',
    regions: 'Queens attack along their whole diagonals.',
  };
</script>

<Choice label="Kind" options={KINDS} value={kind} {onchange} />
<p class="soft">Played as {KIND_NAMES[kind]}. {KIND_RULES[kind]}</p>
