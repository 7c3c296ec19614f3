<script lang="ts">
  import { KIND_NAMES, KINDS, type Kind } from '@shared/board/rules';
  import Choice from './Choice.svelte';

  const { kind, onchange }: { kind: Kind; onchange: (kind: Kind) => void } = $props();
</script>

<Choice
  label="Kind"
  options={KINDS.map((value) => ({ value, name: KIND_NAMES[value] }))}
  value={kind}
  {onchange}
/>
