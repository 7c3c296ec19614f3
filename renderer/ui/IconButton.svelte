<!-- @component A small button that shows only an icon. Its label is also its tooltip. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes & { icon: Component; label: string; quiet?: boolean };

  const { icon: Icon, label, quiet, ...rest }: Props = $props();
</script>

<button class={['small icon', { quiet }]} title={label} aria-label={label} {...rest}><Icon /></button>
