<!-- @component A button that opens a list of actions, in a native popover. -->
<script lang="ts" module>
  export interface MenuItem {
    readonly label: string;
    readonly shortcut?: string;
    readonly disabled?: boolean;
    readonly run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { itemAfterKey } from './arrow-keys';
  import { focusHome } from '../desktop/focus';

  /** `groups` is asked for only while the menu is open. */
  const { label, groups }: { label: string; groups: () => readonly (readonly MenuItem[])[] } = $props();
  const id = $props.id();
  let menu: HTMLElement;
  let open = $state(false);

  const buttons = (): HTMLElement[] => [...menu.querySelectorAll('button')];

  function choose({ disabled, run }: MenuItem): void {
    if (disabled) return;
    menu.hidePopover();
    focusHome();
    run();
  }

  function onkeydown(event: KeyboardEvent): void {
    const at = buttons().findIndex((button) => button === document.activeElement);
    const target = itemAfterKey(event.key, buttons(), at, 'down');
    if (event.key === 'Tab') menu.hidePopover();
    if (!target) return;
    event.preventDefault();
    target.focus();
  }
</script>

<button class="icon" popovertarget={id} aria-haspopup="menu" aria-label={label} title={label}>
  <Ellipsis />
</button>
<div
  bind:this={menu}
  {id}
  popover="auto"
  role="menu"
  tabindex="-1"
  aria-label={label}
  onbeforetoggle={({ newState }) => (open = newState === 'open')}
  ontoggle={({ currentTarget }) => currentTarget.querySelector('button')?.focus()}
  {onkeydown}
>
  {#each open ? groups() : [] as items, group (group)}
    <div role="group">
      {#each items as item (item.label)}
        <button role="menuitem" tabindex="-1" aria-disabled={item.disabled} onclick={() => choose(item)}>
          {item.label}<kbd class="soft" aria-hidden="true">{item.shortcut}</kbd>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  [popover] {
    position-area: bottom span-left;
    max-height: calc(100% - 0.6rem);
    margin: 0.3rem 0;
    padding: 0;
    /* A shadow cannot be seen on a dark page. */
    border: 1px solid light-dark(var(--rule), var(--control-edge));
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    box-shadow: 0 0.5rem 1.6rem #0003;
  }

  [role='group'] {
    display: grid;
    padding: 0.25rem;
  }

  [role='group'] + [role='group'] {
    border-top: 1px solid var(--rule);
  }

  [role='menuitem'] {
    justify-content: space-between;
    gap: var(--gap-wide);
    min-height: clamp(1.75rem, 4.4vh, 2.2rem);
    border: none;
    font-weight: 450;
    outline-offset: -2px;
  }

  [role='menuitem']:hover {
    background: var(--accent-soft);
  }
</style>
