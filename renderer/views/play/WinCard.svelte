<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Flame from '@lucide/svelte/icons/flame';
  import { isEmpty, solutionOf } from '@shared/board/position';
  import { kindOf } from '@shared/board/rules';
  import { clockText } from '@shared/play/clock';
  import { asWon, comparisonText, helpText, shareText, streakOf } from '@shared/wording/result';
  import { isExercise } from '@shared/play/saved-game';
  import { collects } from '@shared/play/win';
  import { stepOf } from '@shared/journey/steps';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { designNamed } from '@shared/design/design';
  import { groupDigits, plural } from '@shared/words';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import ChapterProgress from './ChapterProgress.svelte';
  import { nextGames } from './next-games';

  const services = useServices();
  const { ask, current, shell, dailies } = services;

  // The card is made anew for each solved board.
  const { game, puzzle } = current;
  const { source } = game;
  const shown = current.status === 'shown';
  const won = asWon(game);
  const step = won && stepOf(puzzle);
  const design = won && designNamed(game.design);
  const fresh = current.winningMarks === current.marks;

  const numbering = isEmpty(puzzle)
    ? new Query(ask, 'numberWin').follow(() => solutionOf(current.position.queens))
    : undefined;
  const assessment = won && !isEmpty(puzzle) ? new Query(ask, 'assess').follow(() => puzzle) : undefined;
  const records = won && new Query(ask, 'records').follow(() => undefined);
  const collection =
    won && collects(game) ? new Query(ask, 'collection').follow(() => puzzle.size) : undefined;

  const techniques = $derived(
    assessment?.value?.status === 'one'
      ? assessment.value.techniques.filter((each) => each !== 'last-square')
      : [],
  );
  const comparison = $derived(fresh && won && records?.value && comparisonText(won, records.value));
  const streak = $derived(won && records?.value ? streakOf(won, records.value) : 0);
  const share = $derived(won && records?.value && shareText(won, records.value));
  const [next, ...others] = $derived(nextGames(services, records?.value, dailies.today));

  function summary(): string {
    if (shown) return 'This is no win. Undo takes you back to your own board.';
    if (!won) return 'Every row has its queen, and none attacks another.';
    const time = clockText(won.win.elapsedMs);
    if (won.win.imported)
      return `This game came from a file, already won in ${time}. It sets no record here.`;
    if (step?.lesson) return step.lesson.learnt;
    if (source.kind === 'retry') return 'Well done. A second try sets no record.';
    if (source.kind === 'practice') return 'Well spotted. Practice sets no record.';
    return `${fresh ? 'You took' : 'Your first win took'} ${time}, ${helpText(won)}.`;
  }
</script>

<section class="card accent" aria-label="Result">
  <div class="row apart">
    <h2 class="figure">{won ? 'Solved!' : 'A solution'}</h2>
    <button class="primary" onclick={next.take}>{next.label}</button>
  </div>
  <p>
    {summary()}
    {#if design && records?.value?.album.includes(design.name)}
      <button class="link" onclick={() => shell.showPuzzles('album')}>
        In your album: {design.title}
      </button>
    {/if}
    {#if numbering?.value}
      This is <strong>
        No. {groupDigits(numbering.value.number)} of {groupDigits(numbering.value.total)}
      </strong>.
    {/if}
  </p>
  {#if step && records?.value}<ChapterProgress {step} wins={records.value.journey} />{/if}
  {#if comparison}<p class="earned"><Award />{comparison}</p>{/if}
  {#if streak > 0}<p class="earned"><Flame />A streak of {plural(streak, 'day')}</p>
  {:else if fresh && won && source.kind === 'daily' && source.day < won.win.day}<p class="soft">
      Its day has passed, so it is not part of a streak.
    </p>{/if}
  {#if collection?.value?.length}
    <p class="earned">
      <Award />{plural(collection.value.length, 'solution')} of this size in your collection
    </p>
  {/if}
  {#if techniques.length > 0}
    <div class="row tight">
      <span class="soft">It needed</span>
      {#each techniques as technique (technique)}
        <button
          class="pill note"
          title="Read about it"
          onclick={() => shell.showTechnique(technique, kindOf(puzzle))}
        >
          {TECHNIQUE_NAMES[technique]}
        </button>
      {/each}
    </div>
  {/if}
  <div class="row actions">
    {#if won && !isEmpty(puzzle) && !isExercise(source)}
      <button class="small" onclick={() => shell.showReview(game.id)}>Review</button>
    {/if}
    {#if share}<button class="small" onclick={() => shell.copy(share, 'Result')}>Copy result</button>{/if}
    {#each others as { label, take } (label)}<button class="small" onclick={take}>{label}</button>{/each}
  </div>
</section>

<style>
  section {
    animation: arrive 0.4s ease-out;
  }

  h2 {
    font-size: clamp(var(--font-subtitle), 3vw, 0.85 * var(--font-figure));
  }

  .primary {
    min-height: clamp(2rem, 5.5vh, 2.55rem);
    padding-inline: min(0.9rem, 1.2vw);
  }

  .earned {
    display: flex;
    gap: var(--gap-near);
    color: var(--accent);
    font-weight: 550;
  }

  .earned :global(svg) {
    height: 1lh;
  }

  .pill {
    min-height: 1.72rem;
    border-color: transparent;
  }

  .row:not(:has(*)) {
    display: none;
  }

  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }
</style>
