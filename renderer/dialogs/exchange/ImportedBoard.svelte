<!-- @component One board of the preview: how it was read, and the choices that it leaves. -->
<script lang="ts">
  import { positionOf } from '@shared/board/attempt';
  import { countPairs, findConflicts } from '@shared/board/conflict';
  import { sizeName } from '@shared/board/size';
  import { ambiguityWords } from '@shared/notation/ambiguity';
  import { FAULTS } from '@shared/notation/faults';
  import { FORM_NAMES } from '@shared/notation/format';
  import { inWords } from '@shared/result';
  import { groupDigits, plural } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import type { Owner, Preview } from './preview.svelte';
  import RegionKind from './RegionKind.svelte';

  const { preview }: { preview: Preview } = $props();
  const { settings } = useServices();

  const OWNERS = { own: 'My own queens', given: 'Given queens', 'as-written': 'As written' };

  const { board, attempt } = $derived(preview);
  const title = $derived(attempt?.puzzle.title ?? board.title);
  const owners: Owner[] = $derived(
    preview.writtenOwner === 'as-written' ? ['own', 'given', 'as-written'] : ['own', 'given'],
  );
</script>

<p>
  {#if title}<strong>{title}</strong> ·{/if}
  <span class="soft">Read as: {FORM_NAMES[board.form]}, from line {groupDigits(board.line)}</span>
</p>
{#if board.fault}<p class="error">{inWords(FAULTS, board.fault)}</p>{/if}
{#if board.ambiguity}
  {const words = $derived(ambiguityWords(board.ambiguity))}
  <div role="radiogroup" aria-label="Reading">
    {#if !attempt}<p>{words.cause} Choose one:</p>{/if}
    {#each board.readings as { choice }, reading (reading)}
      <label>
        <input
          type="radio"
          name="reading"
          checked={reading === preview.reading}
          onchange={() => preview.choose({ reading })}
        />
        {choice && words[choice]}
      </label>
    {/each}
  </div>
{/if}
{#if attempt}
  {const position = $derived(positionOf(attempt))}
  {const { size, queens, regions } = $derived(position)}
  {const contents = $derived(
    regions && !queens.length ? plural(size, 'region') : plural(queens.length, 'queen'),
  )}
  {const conflicts = $derived(findConflicts(position))}
  <div class="fixed picture">
    <Board
      {position}
      coordinates={settings.chosen.coordinates}
      lettered={settings.chosen.regionLetters}
      label="The board as read"
    >
      <Pieces rules={position} queens={attempt.queens} given={attempt.puzzle.queens} {conflicts} />
    </Board>
  </div>
  <div class="row apart">
    <p>
      {sizeName(size)}, {contents}{#if conflicts.length > 0},
        <span class="error">{plural(countPairs(conflicts), 'conflict')}</span>{/if}
    </p>
    <div class="row">
      <button class="small" title="Turn it upside down" onclick={() => preview.turn('flip')}>Flip</button>
      <button class="small" title="Swap rows and columns" onclick={() => preview.turn('transpose')}>
        Transpose
      </button>
    </div>
  </div>
  {#if regions}
    <RegionKind kind={regions.kind} onchange={(kind) => preview.choose({ kind })} />
  {/if}
  {#if queens.length > 0}
    <Choice
      label="Whose queens"
      names={OWNERS}
      values={owners}
      value={preview.owner}
      onchange={(owner) => preview.choose({ owner })}
    />
  {/if}
{/if}

<style>
  .picture {
    height: 16rem;
  }

  label {
    min-height: 1.75rem;
  }
</style>
