<!-- @component The two ways to play an imported board with regions. -->
<script lang="ts">
  import { KIND_NAMES, type Regions } from '@shared/board/rules';
  import Rule from '../../board/Rule.svelte';
  import Choice from '../../ui/Choice.svelte';

  const { kind, onchange }: { kind: Regions['kind']; onchange: (kind: Regions['kind']) => void } = $props();
</script>

<Choice label="Kind" names={KIND_NAMES} values={['no-touching', 'regions']} value={kind} {onchange} />
<Rule of={kind}>Played as {KIND_NAMES[kind]}</Rule>
