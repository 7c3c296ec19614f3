<script lang="ts">
  import type { Preferences } from '@shared/stored/preferences';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { settings } = useServices();

  type Chosen = 'theme' | 'boardColours' | 'coordinates';

  const CHOICES: { [Key in Chosen]: [label: string, names: Record<Preferences[Key], string>] } = {
    theme: ['Theme', { system: 'System', light: 'Light', dark: 'Dark' }],
    boardColours: ['Board', { classic: 'Wood', slate: 'Slate', meadow: 'Meadow' }],
    coordinates: ['Coordinates', { chess: 'As in chess: d5', indices: 'Row and column: (3,3)' }],
  };

  const SWITCHES = [
    ['showDots', 'Dim and dot the squares that are attacked'],
    ['showStuck', 'Flag a row, column or region with no open square'],
    ['showHoverLanes', 'Show what a queen would attack from the square you point at'],
    ['regionLetters', 'Give each region a letter as well as a colour'],
    ['showClock', 'Show the clock'],
    ['sound', 'Play sounds'],
  ] as const;
</script>

<Dialog title="Settings" {onclose}>
  {#each Object.entries(CHOICES) as [key, [label, names]] (key)}
    <div class="choice">
      <span aria-hidden="true">{label}</span>
      <Choice
        {label}
        {names}
        value={settings.chosen[key as Chosen] as string}
        onchange={(value: string) => settings.choose({ [key]: value })}
      />
    </div>
  {/each}
  <h3>While you play</h3>
  {#each SWITCHES as [key, label] (key)}
    <label>
      <input
        type="checkbox"
        checked={settings.chosen[key]}
        onchange={({ currentTarget }) => settings.choose({ [key]: currentTarget.checked })}
      />
      {label}
    </label>
  {/each}
  {#snippet actions()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  .choice {
    display: grid;
    grid-template-columns: 7rem 1fr;
    align-items: center;
  }

  h3 {
    margin-top: 0.5rem;
  }
</style>
