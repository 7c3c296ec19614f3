import { intentAfter, type Intent } from '@shared/library/intent';
import { gameToReturnTo } from '@shared/library/keeping';
import { freePlay } from '@shared/play/game';
import type { Ask } from '../desktop/ask';
import { Task, type Request } from '../desktop/task.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Shell } from './shell.svelte';

/** Asks the library for a game. Each opening shelves the one in play, and overtakes any that is still on its way. */
export class Opener {
  readonly task: Task;

  readonly #current: CurrentGame;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, shell: Shell) {
    this.task = new Task(ask);
    this.#current = current;
    this.#shell = shell;
  }

  open(intent: Intent): Promise<void> {
    return this.#open(() => intent);
  }

  /** An empty board has no past to look up. */
  free(size: number): void {
    this.task.cancel();
    this.#current.open(freePlay(crypto.randomUUID(), size));
  }

  /** New Game. */
  async next(): Promise<void> {
    const { game } = this.#current;
    if (game.rating === null) return this.free(game.puzzle.size);
    await this.#open(async (request) =>
      intentAfter(game, game.source.kind === 'journey' ? (await request('records', undefined)).journey : []),
    );
  }

  /** From a technique's page or a practice board. */
  async backToGame(): Promise<void> {
    const stored = gameToReturnTo(this.#current.game);
    if (stored) await this.open({ stored });
  }

  async #open(intent: (request: Request) => Intent | Promise<Intent>): Promise<void> {
    this.#current.saveTime();
    await this.task.start(async (request) =>
      this.#current.open(await request('openGame', await intent(request))),
    );
    if (this.task.error) this.#shell.warn(this.task.error, 'opening');
  }
}
