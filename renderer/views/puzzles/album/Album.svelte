<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { GRADE_NAMES, LEVELS, type Level } from '@shared/deduce/level';
  import { DESIGNS, type Design } from '@shared/design/design';
  import { offersFor } from '@shared/design/offers';
  import type { PuzzleSpec } from '@shared/generate/spec';
  import { detailOf } from '@shared/wording/game-name';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import { itemAfterKey } from '../../../ui/arrow-keys';
  import Choice from '../../../ui/Choice.svelte';
  import PageHeading from '../PageHeading.svelte';
  import AlbumPicture from './AlbumPicture.svelte';

  const { ask, opener, settings } = useServices();

  const records = new Query(ask, 'records').follow(() => undefined);
  const won = $derived(records.value?.album);
  const level = $derived(settings.chosen.puzzleLevel);

  /** The latest wins come first, and then the gaps. */
  const designs = $derived(
    DESIGNS.toSorted((a, b) => (won?.indexOf(b.name) ?? 0) - (won?.indexOf(a.name) ?? 0)),
  );

  /** The album is one stop for Tab, and the arrow keys move within it. */
  let focused = $state(0);
  const buttons: HTMLElement[] = $state([]);

  function onkeydown(event: KeyboardEvent): void {
    const column = buttons.filter(({ offsetLeft }) => offsetLeft === buttons[focused].offsetLeft);
    const target =
      itemAfterKey(event.key, buttons, focused, 'across') ??
      itemAfterKey(event.key, column, column.indexOf(buttons[focused]), 'down');
    if (!target) return;
    event.preventDefault();
    target.focus();
  }

  /** Its smallest board, of the player's usual kind if it can be. */
  function specOf({ name: design }: Design): PuzzleSpec {
    const offers = offersFor({ design, level });
    const { kind, size } = offers.find(({ kind }) => kind === settings.chosen.puzzleKind) ?? offers[0];
    return { kind, size, level, design };
  }
</script>

<div class="stack page">
  <PageHeading title="Album">
    <p class="soft fill">
      {won && `${won.length} of ${DESIGNS.length}. Win a gap’s puzzle to fill it.`}
    </p>
    <Choice
      label="Level"
      names={GRADE_NAMES}
      values={LEVELS}
      value={level}
      onchange={(puzzleLevel: Level) => settings.choose({ puzzleLevel })}
    />
  </PageHeading>
  {#if records.error}<p class="error">{records.error}</p>{/if}
  {#if won}
    <ul class="grid tight" style:--columns="auto-fill" style:--least="7.5rem">
      {#each designs as design, at (design.name)}
        {const spec = $derived(specOf(design))}
        {const isWon = $derived(won.includes(design.name))}
        {const detail = $derived(detailOf(spec.kind, spec.size, level))}
        <li>
          <button
            bind:this={buttons[at]}
            class="quiet pictured tight"
            tabindex={at === focused ? 0 : -1}
            onfocus={() => (focused = at)}
            {onkeydown}
            data-home={at === focused ? '' : undefined}
            title={detail}
            aria-label="Play {isWon ? design.title : `picture ${at + 1}`}, {detail}"
            onclick={() => opener.open({ spec })}
          >
            <AlbumPicture design={isWon ? design : undefined} />
            <span class={['note clipped', { soft: !isWon }]}>
              {isWon ? design.title : sizeName(spec.size)}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>
