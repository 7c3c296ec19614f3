<!-- @component One board of the preview: how it was read, and the choices that it leaves. -->
<script lang="ts">
  import { countPairs, findConflicts } from '@shared/board/conflict';
  import { sizeName } from '@shared/board/size';
  import { FORM_NAMES } from '@shared/notation/format';
  import type { ReadBoard } from '@shared/notation/reading';
  import { plural } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import type { Preview } from './preview.svelte';

  const { preview, board }: { preview: Preview; board: ReadBoard } = $props();
  const { settings } = useServices();

  const OWNERS = [
    { value: 'own', name: 'My own queens' },
    { value: 'given', name: 'Given queens' },
  ];

  const { position, given } = $derived(preview);
</script>

<p>
  {#if board.title}<strong>{board.title}</strong> ·{/if}
  <span class="soft">Read as: {FORM_NAMES[board.form]}, from line {board.line}</span>
</p>
{#if board.ambiguity}
  <div role="radiogroup" aria-label="Reading">
    {#if !position}<p>{board.ambiguity} Or choose here:</p>{/if}
    {#each board.readings as { label }, reading (reading)}
      <label>
        <input
          type="radio"
          name="reading"
          checked={reading === preview.reading}
          onchange={() => preview.choose({ reading })}
        />
        {label}
      </label>
    {/each}
  </div>
{/if}
{#if position}
  {const { size, queens } = $derived(position)}
  {const conflicts = $derived(findConflicts(position))}
  <div class="picture">
    <Board {position} coordinates={settings.chosen.coordinates} label="The board as read">
      <Pieces rules={position} queens={given ? [] : queens} given={given ? queens : []} {conflicts} />
    </Board>
  </div>
  <div class="row apart">
    <p>
      {sizeName(size)}, {plural(queens.length, 'queen')}{#if conflicts.length > 0},
        <span class="error">{plural(countPairs(conflicts), 'conflict')}</span>{/if}
    </p>
    <div class="row">
      <button class="small" title="Turn it upside down" onclick={() => preview.turn('flip')}>Flip</button>
      <button class="small" title="Swap rows and columns" onclick={() => preview.turn('transpose')}>
        Transpose
      </button>
    </div>
  </div>
  {#if queens.length > 0}
    <Choice
      label="Whose queens"
      options={OWNERS}
      value={given ? 'given' : 'own'}
      onchange={(owner) => preview.choose({ given: owner === 'given' })}
    />
  {/if}
{/if}

<style>
  .picture {
    flex: none;
    height: 16rem;
  }

  label {
    min-height: 1.75rem;
  }
</style>
