import type { Attempt } from '@shared/board/attempt';
import { queensOf } from '@shared/board/position';
import { hasSquare, type Square } from '@shared/board/square';
import { apply, seek, takeHelp } from '@shared/game/game';
import { moveOf, type Holding } from '@shared/game/move';
import type { Hint, MoveHint } from '@shared/puzzle/evidence';
import type { CheckReport } from '@shared/requests/play';
import { ask, type Input, type Reply } from '../desktop/ask';
import type { CurrentGame } from './current-game.svelte';

export interface HintShown {
  readonly kind: 'hint';
  readonly hint: Hint;
  readonly stage: 'where' | 'why';
  /** Which step of the chain is drawn; all of it if none. */
  readonly step?: number;
}

type Shown =
  | HintShown
  | ({ readonly kind: 'check' } & CheckReport)
  | { readonly kind: 'revealed' }
  | { readonly kind: 'failure'; readonly error: string };

const LEAVES: Record<MoveHint['action'], Holding> = {
  place: 'queen',
  cross: 'cross',
  lift: 'empty',
  uncross: 'empty',
};

/** Hint, Check and Show a solution. What they say holds for one board, and goes when it changes. */
export class Assistant {
  #latest: { readonly attempt: Attempt; readonly shown: Shown } | undefined = $state.raw();
  /** Presses take turns, so that three quick ones are Where, Why and Do it. */
  #turn = Promise.resolve();
  readonly #current: CurrentGame;

  constructor(current: CurrentGame) {
    this.#current = current;
  }

  get shown(): Shown | undefined {
    return this.#latest?.attempt === this.#current.attempt ? this.#latest.shown : undefined;
  }

  dismiss(): void {
    this.#latest = undefined;
  }

  pressHint(): void {
    this.#inTurn(async () => {
      const { shown } = this;
      if (this.#current.solved) return;
      if (shown?.kind !== 'hint' || !('action' in shown.hint)) {
        const hint = await this.#ask('hint', this.#current.attempt);
        if (hint) this.#show({ kind: 'hint', hint, stage: 'where' });
      } else if (shown.stage === 'where') this.#show({ ...shown, stage: 'why' });
      else this.#current.mark({ [LEAVES[shown.hint.action]]: shown.hint.squares });
    });
  }

  showStep(step: number | undefined): void {
    if (this.shown?.kind === 'hint') this.#show({ ...this.shown, step });
  }

  pressCheck(): void {
    this.#inTurn(async () => {
      const report = await this.#ask('check', this.#current.attempt);
      if (report) this.#show({ kind: 'check', ...report });
    });
  }

  /** Completes the board, keeping as many of the player's queens as can be kept. That is no win. */
  showSolution(): void {
    this.#inTurn(async () => {
      const { attempt } = this.#current;
      const report = await this.#ask('check', attempt);
      if (!report) return;
      const way = report.verdict.status === 'undecided' ? report.verdict.retreat : report.verdict;
      const solution = way && 'solution' in way && way.solution;
      if (!solution) return this.#show({ kind: 'check', ...report });
      const queen = queensOf(solution);
      const empty = attempt.queens.filter((own) => !hasSquare(queen, own));
      this.#current.change((game) => apply(game, moveOf({ empty, queen }, game.puzzle.size)));
      this.#show({ kind: 'revealed' });
    });
  }

  /** Undoes to the last board that could be completed. Redo leads forward again. */
  rewind(): void {
    this.#inTurn(async () => {
      const { puzzle, moves, cursor } = this.#current.game;
      const kept = await this.#ask('lastCompletable', { puzzle, moves: moves.slice(0, cursor) });
      if (kept !== undefined) this.#current.change((game) => seek(game, kept));
    });
  }

  #inTurn(press: () => Promise<void>): void {
    this.#turn = this.#turn.then(press).catch(reportError);
  }

  /** The reply, unless it failed or the board has changed since. An answer about an unfinished board is help. */
  async #ask<Name extends 'hint' | 'check' | 'lastCompletable'>(
    name: Name,
    input: Input<Name>,
  ): Promise<Reply<Name> | undefined> {
    const { attempt } = this.#current;
    const reply = await ask(name, input);
    if (attempt !== this.#current.attempt) return undefined;
    if (!reply.ok) this.#show({ kind: 'failure', error: reply.error });
    else if (!this.#current.solved) this.#current.change(takeHelp);
    return reply.ok ? reply.value : undefined;
  }

  #show(shown: Shown): void {
    this.#latest = { attempt: this.#current.attempt, shown };
  }
}

/** The queens or crosses that a check says must go. */
export function culpritsOf({ verdict }: CheckReport): readonly Square[] {
  if ('lift' in verdict) return verdict.lift;
  return verdict.status === 'completable' ? verdict.wrongCrosses : [];
}
