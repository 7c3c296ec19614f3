import { attemptFrom, freshAttempt, type Attempt } from '@shared/board/attempt';
import { isEmpty, type Position } from '@shared/board/position';
import { freePlay, newGame } from '@shared/game/game';
import { takeHelp } from '@shared/game/help';
import {
  copyOfFile,
  gameFrom,
  idForFile,
  inheritedSource,
  isHeadStart,
  resumes,
  sameHistory,
} from '@shared/game/opening';
import { MAX_TITLE, ratingOf, type SavedGame, type Source } from '@shared/game/saved-game';
import { dailyRequest } from '@shared/puzzle/daily';
import { localDay, type Day } from '@shared/puzzle/day';
import { LESSONS } from '@shared/puzzle/lessons';
import { LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, type Level } from '@shared/puzzle/level';
import { samePuzzle } from '@shared/puzzle/same-puzzle';
import { clamp } from '@shared/range';
import type { Ask } from '../desktop/ask';
import { Task, type Request } from '../desktop/task.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Shell } from './shell.svelte';

export interface CustomBoard {
  readonly position: Position;
  readonly title: string;
  /** Whether its queens are fixed, or the player's own. */
  readonly given: boolean;
  /** The player has seen the answer. */
  readonly helped?: boolean;
}

/** The ways to begin a game. Each shelves the one in play, and overtakes any that is still on its way. */
export class Starter {
  readonly task: Task;

  readonly #current: CurrentGame;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, shell: Shell) {
    this.task = new Task(ask);
    this.#current = current;
    this.#shell = shell;
  }

  free(size: number): void {
    this.task.cancel();
    this.#current.open(freePlay(crypto.randomUUID(), size));
  }

  /** New Game: another like the one in play. */
  async another(): Promise<void> {
    const { source, rating, puzzle } = this.#current.game;
    const level = source.kind === 'lesson' ? undefined : LEVELS.find((each) => each === rating);
    if (level) await this.puzzle(clamp(puzzle.size, MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE), level);
    else this.free(puzzle.size);
  }

  puzzle(size: number, level: Level): Promise<void> {
    return this.#open(async (request) => {
      const { position } = await request('generate', { kind: 'classic', size, level, seed: crypto.randomUUID() });
      return newGame({
        id: crypto.randomUUID(),
        source: { kind: 'generated' },
        puzzle: position,
        rating: level,
      });
    });
  }

  daily(day: Day): Promise<void> {
    return this.#open(async (request) => {
      const opened = await request('loadGame', dailyId(day));
      if (opened) return opened;
      const { position } = await request('daily', day);
      return this.#gameOf(request, freshAttempt(position), { kind: 'daily', day });
    });
  }

  lesson(index: number): Promise<void> {
    return this.#open((request) =>
      this.#gameOf(request, freshAttempt(LESSONS[index].puzzle), { kind: 'lesson', index }),
    );
  }

  async custom({ position, title, given, helped }: CustomBoard): Promise<void> {
    const attempt = given ? freshAttempt(position) : attemptFrom(position);
    const source = { kind: 'custom', title: title.slice(0, MAX_TITLE) } as const;
    await this.#open((request) => this.#gameOf(request, attempt, source), helped);
  }

  /** A `.queens` file never overwrites a stored game: unless the two agree, it becomes a copy. */
  file(file: SavedGame): Promise<void> {
    return this.#open(async (request) => {
      const original = await request('loadGame', file.id);
      if (original && sameHistory(original, file)) return original;
      for (let copy = 1; ; copy++) {
        const id = idForFile(file, copy);
        const stored = await request('loadGame', id);
        if (stored && sameHistory(stored, file)) return stored;
        if (stored) continue;
        const earlier = await findEarlier(request, file.puzzle);
        const source = inheritedSource(earlier) ?? (await todaysSource(request, file.puzzle));
        if (isHeadStart(file, original)) this.#giveAway(earlier);
        return copyOfFile(file, { id, source }, original);
      }
    });
  }

  resume(id: string): Promise<void> {
    return this.#open(async (request) => {
      const game = await request('loadGame', id);
      if (!game) throw new Error('That game is no longer there.');
      return game;
    });
  }

  async #open(find: (request: Request) => Promise<SavedGame>, helped = false): Promise<void> {
    this.#current.saveTime();
    await this.task.start(async (request) => {
      this.#current.open(await find(request));
      if (helped) this.#current.change(takeHelp);
    });
    if (this.task.error) this.#shell.warn(this.task.error);
  }

  async #gameOf(request: Request, attempt: Attempt, named: Source): Promise<SavedGame> {
    const { puzzle } = attempt;
    const earlier = await findEarlier(request, puzzle);
    const known =
      named.kind === 'custom'
        ? (inheritedSource(earlier) ?? (await todaysSource(request, puzzle)))
        : undefined;
    const source = known ?? named;
    if (earlier && resumes(earlier, attempt))
      return { ...earlier, source: source.kind === 'custom' ? earlier.source : source };

    const rating = isEmpty(puzzle) ? null : ratingOf(await request('assess', puzzle));
    const first = source.kind === 'daily' && !(await request('loadGame', dailyId(source.day)));
    if (attempt.queens.length > 0) this.#giveAway(earlier);
    const id = first && attempt.queens.length === 0 ? dailyId(source.day) : crypto.randomUUID();
    return gameFrom({ id, source, puzzle, rating }, attempt, earlier);
  }

  /** Another board of the same puzzle, with queens on it, is help in the player's own game of it. */
  #giveAway(earlier: SavedGame | undefined): void {
    if (!earlier || earlier.win || earlier.helped) return;
    this.#current.open(earlier);
    this.#current.change(takeHelp);
  }
}

function dailyId(day: Day): string {
  return `daily-${day}`;
}

async function findEarlier(request: Request, puzzle: Position): Promise<SavedGame | undefined> {
  return isEmpty(puzzle) ? undefined : request('findGame', puzzle);
}

/** Today's puzzle counts for the day, however it is opened. */
async function todaysSource(request: Request, puzzle: Position): Promise<Source | undefined> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once, and never changed
  const day = localDay(new Date());
  if (isEmpty(puzzle) || dailyRequest(day).size !== puzzle.size) return undefined;
  return samePuzzle((await request('daily', day)).position, puzzle) ? { kind: 'daily', day } : undefined;
}
