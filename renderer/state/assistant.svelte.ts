import { seek } from '@shared/play/game';
import { showSolution } from '@shared/play/help';
import type { Holding, Marks } from '@shared/play/move';
import type { Hint, HintStage, MoveHint } from '@shared/deduce/evidence';
import type { CheckReport } from '@shared/requests/play';
import type { Ask } from '../desktop/ask';
import { Task, type Request } from '../desktop/task.svelte';
import type { CurrentGame } from './current-game.svelte';

export interface HintShown {
  readonly kind: 'hint';
  readonly hint: Hint;
  readonly stage: HintStage;
  /** Which step of the reason is drawn; all of it if none. */
  readonly step?: number;
}

/** What Rewind took back: how many moves, and the board as it was. */
export interface Rewound {
  readonly moves: number;
  readonly before: Marks;
}

type Shown =
  | HintShown
  | ({ readonly kind: 'check' } & CheckReport)
  | { readonly kind: 'stopped' }
  | ({ readonly kind: 'rewound' } & Rewound);

type Press = (request: Request) => Promise<void>;

const LEAVES: Record<MoveHint['action'], Holding> = {
  place: 'queen',
  cross: 'cross',
  remove: 'empty',
};

/** Hint, Check, Rewind and Show a solution. What they say holds for one board, and goes when it changes. */
export class Assistant {
  shown: Shown | undefined = $state.raw();
  /** How far a long search has come, from 0 to 1. */
  progress: number | undefined = $state();
  readonly task: Task;

  /** Presses take turns, so that three quick ones are Where, Why and Do it. The first is under way. */
  readonly #presses: Press[] = [];
  readonly #current: CurrentGame;
  readonly #onProgress = (progress: { fraction: number }): void => void (this.progress = progress.fraction);

  constructor(ask: Ask, current: CurrentGame) {
    this.task = new Task(ask);
    this.#current = current;
    current.onBoardChange(() => this.#clear());
  }

  /** Ends a search, or else puts away what is shown. */
  dismiss(): void {
    const searching = this.task.slow;
    this.#presses.splice(1);
    this.#clear();
    if (searching) this.shown = { kind: 'stopped' };
  }

  pressHint(): void {
    this.#inTurn(async (request) => {
      const { shown } = this;
      if (this.#current.solved) return;
      if (shown?.kind !== 'hint' || !('action' in shown.hint)) {
        const hint = await request('hint', this.#current.attempt, this.#onProgress);
        this.shown = { kind: 'hint', hint, stage: 'where' };
      } else if (shown.stage === 'where') this.shown = { ...shown, stage: 'why' };
      else this.#current.mark({ [LEAVES[shown.hint.action]]: shown.hint.squares });
    });
  }

  showStep(step: number | undefined): void {
    if (this.shown?.kind === 'hint') this.shown = { ...this.shown, step };
  }

  pressCheck(): void {
    this.#inTurn(async (request) => {
      this.shown = { kind: 'check', ...(await request('check', this.#current.attempt, this.#onProgress)) };
    });
  }

  /** Completes the board, keeping as many of the player's queens as can be kept. */
  showSolution(): void {
    this.#inTurn(async (request) => {
      if (this.#current.solved) return;
      const report = await request('solve', this.#current.attempt, this.#onProgress);
      const solution = 'solution' in report.verdict && report.verdict.solution;
      if (solution) this.#current.change((game) => showSolution(game, solution));
      else this.shown = { kind: 'check', ...report };
    });
  }

  /** Undoes to the last board that could be completed. Redo leads forward again. */
  rewind(): void {
    this.#inTurn(async (request) => {
      const { puzzle, moves, cursor } = this.#current.game;
      const kept = await request(
        'lastCompletable',
        { puzzle, moves: moves.slice(0, cursor) },
        this.#onProgress,
      );
      const before = this.#current.marks;
      this.#current.change((game) => seek(game, kept));
      this.shown = { kind: 'rewound', moves: cursor - kept, before };
    });
  }

  #clear(): void {
    // A press that waited behind a long search was meant for the board that has gone.
    if (this.task.slow) this.#presses.splice(1);
    this.task.cancel();
    this.shown = undefined;
  }

  #inTurn(press: Press): void {
    // Presses made during a long search would all land at once when it ends.
    if (!this.task.slow && this.#presses.push(press) === 1) void this.#takeTurns();
  }

  async #takeTurns(): Promise<void> {
    for (; this.#presses.length > 0; this.#presses.shift()) {
      this.progress = undefined;
      await this.task.start(this.#presses[0]);
    }
  }
}
