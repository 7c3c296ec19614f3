import type { Language } from '@shared/algorithms/code';
import { blankRun, indexRun } from '@shared/algorithms/indexed-run';
import { checkRules, checkStart } from '@shared/algorithms/messages';
import type { Subject } from '@shared/algorithms/trail';
import { emptyPosition, isEmpty, type Position } from '@shared/board/position';
import { isHelped } from '@shared/play/help';
import type { Algorithm } from '@shared/solver/textbook/search';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';
import type { CurrentGame } from '../current-game.svelte';
import { Playback } from './playback.svelte';

/** A whole run up to this size takes less time than asking a worker would. */
const INDEXED_AT_ONCE = 8;

/** The position that the search starts from, or why it does not start. */
export type Start =
  | { readonly status: 'ready'; readonly position: Position }
  | { readonly status: 'refused'; readonly reason: string; readonly position?: Position }
  | { readonly status: 'needs-consent' };

export type Panel = 'code' | 'state' | 'tree' | 'steps';

/** What the player has chosen to watch in Algorithms, and its run. */
export class SearchChoice {
  topic: Algorithm | 'compare' = $state('scan');
  source: 'empty' | 'game' = $state('empty');
  /** Of the empty board. */
  size = $state(4);
  language: Language | 'pseudo' = $state('pseudo');
  /** Folds the tree even where it is small enough to draw whole. */
  folded = $state(false);
  /** Shows a large board, the narration and only `panel`. */
  presenting = $state(false);
  panel: Panel = $state('code');
  /** Whether the playback holds the whole run, and not yet only its start. */
  ready = $state(false);

  readonly start: Start = $derived.by(() =>
    this.source === 'game' ? this.#gameStart() : { status: 'ready', position: emptyPosition(this.size) },
  );
  readonly playback = new Playback(blankRun({ algorithm: 'scan', position: emptyPosition(this.size) }));
  readonly indexing: Query<'indexRun'>;

  readonly #current: CurrentGame;
  /** The id of the game that the player has agreed to give away. */
  #consented: string | undefined = $state();

  constructor(ask: Ask, current: CurrentGame) {
    this.indexing = new Query(ask, 'indexRun');
    this.#current = current;
  }

  /** The player accepts that the search is help in their game. */
  consent(): void {
    this.#consented = this.#current.game.id;
    // The run may be left from another game with this board, and help is counted only when a run is asked for.
    this.ready = false;
  }

  /** Opening the run that is already open keeps its step. */
  async open(subject: Subject): Promise<void> {
    const { algorithm, position } = this.playback.run;
    const same =
      algorithm === subject.algorithm && JSON.stringify(position) === JSON.stringify(subject.position);
    if (same && this.ready) return;
    this.indexing.cancel();
    this.ready = false;
    this.playback.load(blankRun(subject));
    // A game's board always goes to the main process, which counts the help.
    const atOnce = isEmpty(subject.position) && subject.position.size <= INDEXED_AT_ONCE;
    const run = atOnce ? indexRun(subject) : await this.indexing.run(subject);
    if (!run) return;
    this.playback.load(run);
    this.ready = true;
  }

  stop(): void {
    this.indexing.clear();
    this.playback.playing = false;
  }

  #gameStart(): Start {
    const { puzzle, position, disclosure, game } = this.#current;
    const rules = checkRules(puzzle);
    if (!rules.ok) return { status: 'refused', reason: rules.error };
    // Even step 0 gives the answer away, in the dry run's rows to come and in the length of the run.
    if (disclosure === 'help' && !isHelped(game) && this.#consented !== game.id)
      return { status: 'needs-consent' };
    if (disclosure === 'paused')
      return { status: 'refused', reason: 'Your game is paused, so its board stays hidden.' };
    const start = checkStart(position);
    return start.ok ? { status: 'ready', position } : { status: 'refused', reason: start.error, position };
  }
}
