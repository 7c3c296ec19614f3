<!-- @component A won puzzle, step by step, with the moments that are worth a second look. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { kindOf } from '@shared/board/rules';
  import { techniqueOf } from '@shared/deduce/evidence';
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { hintWords } from '@shared/hint/words/hint';
  import { clockText } from '@shared/play/clock';
  import { attemptWith } from '@shared/play/move';
  import { pencilQueens } from '@shared/play/pencil';
  import { statusOf } from '@shared/play/win';
  import type { Moment, Review } from '@shared/review/moments';
  import { marksAt } from '@shared/review/solve';
  import { designNamed } from '@shared/design/design';
  import { gameDetail, gameName } from '@shared/wording/game-name';
  import { helpText } from '@shared/wording/result';
  import { momentText, stepName } from '@shared/wording/review';
  import { untrack } from 'svelte';
  import Ghosts from '../../../board/Ghosts.svelte';
  import Marks from '../../../board/Marks.svelte';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import TimesChart from '../progress/TimesChart.svelte';
  import Example from '../techniques/Example.svelte';
  import Scrubber from './Scrubber.svelte';

  const props: { review: Review } = $props();
  const { ask, current, opener, settings, shell } = useServices();

  const review = untrack(() => props.review);
  const { game, puzzle, moments } = review;
  const names = $derived(settings.namesOn(puzzle));
  const inPlay = $derived(current.game.id === game.id);

  let chosen: Moment | undefined = $state.raw(moments.at(0));
  let step = $state(moments.at(0)?.step ?? 0);
  const marks = $derived(marksAt(review, step));
  const hint = $derived(chosen?.kind === 'think' ? chosen.hint : undefined);
  const technique = $derived(hint && techniqueOf(hint));

  const charts = new Query(ask, 'charts').follow(() => undefined);
  const chart = $derived(
    charts.value?.find(({ wins }) => wins.length > 1 && wins.some(({ id }) => id === game.id)),
  );

  function goTo(wanted: number, moment = moments.find((each) => each.step === wanted)): void {
    [step, chosen] = [wanted, moment];
  }
</script>

<BoardLayout>
  {#snippet board()}
    <Example attempt={attemptWith(puzzle, marks)} {hint} label="The board at {stepName(review, step)}">
      {#if chosen?.kind === 'slip'}<Marks
          squares={[chosen.square]}
          shape="flag"
          colour="var(--danger)"
        />{/if}
      <g opacity={hint ? 0.25 : 1}>
        <Ghosts ghosts={pencilQueens({ puzzle, marks }).map((square) => ({ square }))} />
      </g>
    </Example>
  {/snippet}
  {#snippet caption()}<Scrubber solve={review} {step} onchange={goTo} />{/snippet}
  {#snippet status()}
    <section class="card" aria-label="Review">
      <div class="line apart">
        <h2 class="clipped">Review · {designNamed(game.design)?.title ?? gameName(game.source)}</h2>
        <button class="small" onclick={() => (inPlay ? shell.show('play') : shell.showPuzzles('progress'))}>
          <ArrowLeft />{inPlay ? 'Game' : 'Progress'}
        </button>
      </div>
      <p class="soft">{gameDetail(puzzle, game.rating)}</p>
      {#if game.win}<p>
          {clockText(game.win.elapsedMs)}, {helpText({ win: game.win, help: game.help })}.
        </p>{/if}
    </section>
  {/snippet}
  {#snippet feedback()}
    <section class="card" aria-label="Moments">
      <h2>Worth a second look</h2>
      {#each moments as moment (moment)}
        <button
          class={['option moment', { selected: moment === chosen }]}
          aria-current={moment === chosen}
          onclick={() => goTo(moment.step, moment)}
        >
          <strong class="digits fixed">{stepName(review, moment.step)}</strong>
          <span>
            {momentText(moment, review, names)}
            {#if moment === chosen && hint}<span class="block soft">
                {hintWords(hint, { names, seesMarks: true }).why}
              </span>{/if}
          </span>
        </button>
      {:else}
        <p class="soft">Nothing stands out. Drag along the strip to see the solve again.</p>
      {/each}
      <div class="row actions">
        <button
          class="small primary"
          disabled={statusOf({ puzzle, marks }) !== 'unsolved'}
          onclick={() => opener.open({ retry: game.id, after: step })}
        >
          Try it from here
        </button>
        {#if technique}
          <button
            class="small"
            onclick={() => opener.open({ practice: { technique, kind: kindOf(puzzle) } })}
          >
            Practise {TECHNIQUE_NAMES[technique]}
          </button>
        {/if}
      </div>
    </section>
    {#if chart}
      <section class="card" aria-label="Times">
        <h2>Your last {chart.wins.length} {GRADE_NAMES[chart.level]} puzzles</h2>
        <TimesChart wins={chart.wins} marked={game.id} />
      </section>
    {/if}
  {/snippet}
</BoardLayout>

<style>
  .moment {
    align-items: baseline;
    justify-content: start;
    gap: var(--gap);
    padding: var(--gap-near);
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
</style>
