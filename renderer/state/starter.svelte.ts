import { attemptFrom, freshAttempt } from '@shared/board/attempt';
import { isSolved } from '@shared/board/conflict';
import { isEmpty, type Position } from '@shared/board/position';
import { apply, newGame, takeHelp, type GameStart } from '@shared/game/game';
import { moveOf } from '@shared/game/move';
import { MAX_TITLE, ratingOf, type SavedGame } from '@shared/game/saved-game';
import { isFinished } from '@shared/game/shelf';
import type { Day } from '@shared/puzzle/day';
import { LESSONS } from '@shared/puzzle/lessons';
import { LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, type Level } from '@shared/puzzle/level';
import { clamp } from '@shared/range';
import { ask } from '../desktop/ask';
import { Query } from '../desktop/query.svelte';
import type { Shell } from './shell.svelte';
import { freePlay, type CurrentGame } from './current-game.svelte';

export interface CustomBoard {
  readonly position: Position;
  readonly title: string;
  /** Whether its queens are fixed, or the player's own. */
  readonly given: boolean;
  /** The player has seen the answer. */
  readonly helped?: boolean;
}

/** The ways to begin a game. Each shelves the one in play. */
export class Starter {
  readonly #generating = new Query('generate');
  readonly #current: CurrentGame;
  readonly #shell: Shell;

  constructor(current: CurrentGame, shell: Shell) {
    this.#current = current;
    this.#shell = shell;
  }

  free(size: number): void {
    this.#generating.cancel();
    this.#current.open(freePlay(size));
  }

  /** New Game: another like the one in play. */
  async another(): Promise<void> {
    const { source, rating, puzzle } = this.#current.game;
    const level = source.kind === 'lesson' ? undefined : LEVELS.find((each) => each === rating);
    if (level) await this.puzzle(clamp(puzzle.size, MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE), level);
    else this.free(puzzle.size);
  }

  async puzzle(size: number, level: Level): Promise<void> {
    const made = await this.#generating.run({ kind: 'classic', size, level, seed: crypto.randomUUID() });
    if (made) this.#begin({ source: { kind: 'generated' }, puzzle: made.position, rating: level });
    else if (this.#generating.error) this.#shell.warn(this.#generating.error);
  }

  async daily(day: Day): Promise<void> {
    const id = `daily-${day}`;
    if (await this.#reopen(id)) return;
    const made = this.#shell.valueOrWarn(await ask('daily', day));
    if (made) this.#begin({ source: { kind: 'daily', day }, puzzle: made.position, rating: made.level }, id);
  }

  async lesson(index: number): Promise<void> {
    const { puzzle, level } = LESSONS[index];
    const earlier = await this.#earlierGame(puzzle);
    if (earlier?.source.kind === 'lesson' && !isFinished(earlier)) return this.#current.open(earlier);
    this.#begin({ source: { kind: 'lesson', index }, puzzle, rating: level });
  }

  async custom({ position, title, given, helped = false }: CustomBoard): Promise<void> {
    const { puzzle, queens } = given ? freshAttempt(position) : attemptFrom(position);
    // The same puzzle again is the same game, with its clock and its help.
    const earlier = isEmpty(puzzle) || queens.length > 0 ? undefined : await this.#earlierGame(puzzle);
    if (earlier && !isFinished(earlier)) {
      this.#current.open(earlier);
      if (helped) this.#current.change(takeHelp);
      return;
    }
    const assessment = isEmpty(puzzle) ? undefined : this.#shell.valueOrWarn(await ask('assess', puzzle));
    const game = newGame({
      id: crypto.randomUUID(),
      source: { kind: 'custom', title: title.slice(0, MAX_TITLE) },
      puzzle,
      rating: assessment ? ratingOf(assessment) : null,
    });
    // Queens that arrive already placed are a head start, which no record should count as clean.
    const begun = apply(game, moveOf({ queen: queens }, puzzle.size));
    this.#current.open({
      ...begun,
      helped: helped || queens.length > 0 || isSolved(position) || Boolean(earlier?.helped),
    });
  }

  async resume(id: string): Promise<void> {
    if (!(await this.#reopen(id))) this.#shell.warn('That game is no longer there.');
  }

  async #earlierGame(puzzle: Position): Promise<SavedGame | undefined> {
    this.#current.saveTime();
    return this.#shell.valueOrWarn(await ask('findGame', puzzle));
  }

  /** False only if there is no such game, so that a failure can never lead to one being replaced. */
  async #reopen(id: string): Promise<boolean> {
    const loaded = await ask('loadGame', id);
    const game = this.#shell.valueOrWarn(loaded);
    if (game) this.#current.open(game);
    return !loaded.ok || game !== undefined;
  }

  #begin(start: Omit<GameStart, 'id'>, id: string = crypto.randomUUID()): void {
    this.#current.open(newGame({ ...start, id }));
  }
}
