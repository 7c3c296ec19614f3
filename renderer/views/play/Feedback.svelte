<!-- @component Whatever the game has to say about the board, the most pressing first. -->
<script lang="ts">
  import type { Conflict } from '@shared/board/conflict';
  import { isEmpty } from '@shared/board/position';
  import type { House } from '@shared/board/rules';
  import { sizeName } from '@shared/board/size';
  import type { Square } from '@shared/board/square';
  import { clockText } from '@shared/play/clock';
  import { gameDetail, gameName } from '@shared/wording/game-name';
  import { isExercise } from '@shared/play/saved-game';
  import { UNDECIDED } from '@shared/hint/words/phrases';
  import { listOf } from '@shared/words';
  import { useServices } from '../../state/services';
  import Working from '../../ui/Working.svelte';
  import ChapterCard from './ChapterCard.svelte';
  import CheckCard from './CheckCard.svelte';
  import ConflictsCard from './ConflictsCard.svelte';
  import HintCard from './HintCard.svelte';
  import LessonCard from './LessonCard.svelte';
  import PencilCard from './PencilCard.svelte';
  import PracticeCard from './PracticeCard.svelte';
  import RewindCard from './RewindCard.svelte';
  import WelcomeCard from './WelcomeCard.svelte';
  import WinCard from './WinCard.svelte';

  interface Props {
    conflicts: readonly Conflict[];
    pencil: readonly Square[];
    stuck: readonly House[];
  }

  const { conflicts, pencil, stuck }: Props = $props();
  const { current, assistant, settings, opener, tutor } = useServices();

  const shown = $derived(assistant.shown);
  const { source, win } = $derived(current.game);
  const { names } = $derived(current);
  const previous = $derived(current.previous);
  const tooSmall = $derived(isEmpty(current.puzzle) && (current.size === 2 || current.size === 3));
</script>

{#if current.solved}
  {#key current.attempt}{#key source.kind}<WinCard />{/key}{/key}
{:else if pencil.length > 0 && shown?.kind !== 'hint'}
  <PencilCard {pencil} {stuck} />
{/if}
{#if assistant.task.slow}
  <section class="card" aria-label="Searching">
    <Working label="Searched so far" fraction={assistant.progress ?? 0} onstop={() => assistant.dismiss()}>
      <h2>Searching…</h2>
    </Working>
    <p class="soft">This board is a hard one. You can play on, which ends the search.</p>
  </section>
{:else if shown?.kind === 'stopped'}
  <section class="card" aria-label="Check">
    <h2>Undecided</h2>
    <p>{UNDECIDED}</p>
  </section>
{:else if shown?.kind === 'hint'}
  <HintCard {shown} />
{:else if shown?.kind === 'check'}
  <CheckCard report={shown} />
{:else if shown?.kind === 'rewound'}
  <RewindCard moves={shown.moves} before={shown.before} />
{:else if assistant.task.error}
  <section class="card danger" aria-label="Problem">
    <h2>That did not work</h2>
    <p>{assistant.task.error} Your board is as you left it.</p>
  </section>
{/if}
<!-- A lesson answers a wrong move itself. -->
{#if conflicts.length > 0 && !tutor.lesson}<ConflictsCard {conflicts} {names} />
{:else if stuck.length > 0 && pencil.length === 0 && !shown && !tooSmall}
  <section class="card danger" aria-label="Stuck">
    <p>There is no open square left in {listOf(stuck.slice(0, 3).map(names.zone), 'or')}.</p>
  </section>{/if}
{#if win && !current.solved && !isExercise(source)}
  <section class="card" aria-label="Already won">
    <p>
      The clock stopped for good when this game was won, at {clockText(win.elapsedMs)}. Play on untimed, or
      start afresh.
    </p>
    <div class="row actions"><button class="small" onclick={() => opener.next()}>New game</button></div>
  </section>
{/if}
{#if tooSmall}
  <section class="card" aria-label="No solution">
    <h2>No solution exists</h2>
    <p>
      On a {sizeName(current.size)} board two of the queens always attack each other. Every board from {sizeName(
        4,
      )} up can be solved.
    </p>
    <div class="row actions"><button onclick={() => opener.free(4)}>Try {sizeName(4)}</button></div>
  </section>
{/if}
{#if tutor.lesson && tutor.guidance}
  <!-- A hint takes over the board, which the lesson's words are about. -->
  {#if shown?.kind !== 'hint'}<LessonCard lesson={tutor.lesson} guidance={tutor.guidance} />{/if}
{:else if source.kind === 'journey' && !current.solved}<ChapterCard />{/if}
{#if source.kind === 'practice'}
  {#if !current.solved}<PracticeCard technique={source.technique} />{/if}
{:else if previous && !tutor.lesson}
  <section class="card" aria-label="Previous game">
    <div class="line apart">
      <p class="grow">
        <span class="soft block">Your last game is kept:</span>
        {gameName(previous.source)}, {gameDetail(previous.puzzle, previous.rating)}
      </p>
      <!-- A new button for each game, so that the focus goes to the board and a double click goes back once. -->
      {#key previous.id}<button class="small" onclick={() => opener.open({ stored: previous.id })}>
          Go back
        </button>{/key}
    </div>
  </section>
{/if}
{#if !settings.chosen.lessonOffered}<WelcomeCard />{/if}
