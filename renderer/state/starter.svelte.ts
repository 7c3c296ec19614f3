import { freshAttempt, type Attempt } from '@shared/board/attempt';
import { isEmpty, type Position } from '@shared/board/position';
import { freePlay, newGame } from '@shared/game/game';
import { takeHelp } from '@shared/game/help';
import {
  copyOfFile,
  dailyId,
  gameFrom,
  idForFile,
  inheritedSource,
  isHeadStart,
  resumes,
  sameHistory,
} from '@shared/game/opening';
import { MAX_TITLE, ratingOf, type SavedGame, type Source } from '@shared/game/saved-game';
import type { Daily } from '@shared/puzzle/daily';
import type { PuzzleRequest } from '@shared/puzzle/generate';
import { LESSONS } from '@shared/journey/lessons';
import { LEVELS } from '@shared/puzzle/level';
import { nearestOrder, type Order } from '@shared/puzzle/order';
import { kindOf } from '@shared/board/rules';
import type { Ask } from '../desktop/ask';
import { Query } from '../desktop/query.svelte';
import { Task, type Request } from '../desktop/task.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Dailies } from './dailies.svelte';
import type { Shell } from './shell.svelte';

export interface CustomBoard {
  readonly attempt: Attempt;
  readonly title: string;
  /** The player has seen the answer. */
  readonly helped?: boolean;
}

/** The ways to begin a game. Each shelves the one in play, and overtakes any that is still on its way. */
export class Starter {
  readonly task: Task;

  /** The next puzzle is made while this one is played. */
  readonly #upcoming: Query<'generate'>;
  readonly #dailies: Dailies;
  readonly #current: CurrentGame;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, dailies: Dailies, shell: Shell) {
    this.#upcoming = new Query(ask, 'generate');
    this.#dailies = dailies;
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
    if (source.kind === 'free' || rating === null) return this.free(puzzle.size);
    const level = LEVELS.find((each) => each === rating) ?? (rating === 'beyond-expert' ? 'expert' : 'easy');
    await this.puzzle(nearestOrder({ kind: kindOf(puzzle), size: puzzle.size, level }));
  }

  puzzle({ kind, size, level }: Order): Promise<void> {
    const fresh = (): PuzzleRequest => ({ kind, size, level, seed: crypto.randomUUID() });
    return this.#open(async (request) => {
      const ready = this.#upcoming.value;
      const fits = ready?.level === level && ready.position.size === size && kindOf(ready.position) === kind;
      const { position } = fits ? ready : await request('generate', fresh());
      this.#upcoming.clear();
      void this.#upcoming.run(fresh());
      return newGame({
        id: crypto.randomUUID(),
        source: { kind: 'generated' },
        puzzle: position,
        rating: level,
      });
    });
  }

  daily(daily: Daily): Promise<void> {
    return this.#open(async (request) => {
      const opened = await request('loadGame', dailyId(daily));
      return (
        opened ??
        this.#gameOf(request, freshAttempt(await this.#dailies.puzzle(request, daily)), {
          kind: 'daily',
          ...daily,
        })
      );
    });
  }

  lesson(index: number): Promise<void> {
    return this.#open((request) =>
      this.#gameOf(request, freshAttempt(LESSONS[index].puzzle), { kind: 'lesson', index }),
    );
  }

  async custom({ attempt, title, helped }: CustomBoard): Promise<void> {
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
        const source = inheritedSource(earlier) ?? (await this.#dailies.sourceOf(request, file.puzzle));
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
        ? (inheritedSource(earlier) ?? (await this.#dailies.sourceOf(request, puzzle)))
        : undefined;
    const source = known ?? named;
    if (earlier && resumes(earlier, attempt))
      return { ...earlier, source: source.kind === 'custom' ? earlier.source : source };

    const rating = isEmpty(puzzle) ? null : ratingOf(await request('assess', puzzle));
    const first = source.kind === 'daily' && !(await request('loadGame', dailyId(source)));
    if (attempt.queens.length > 0) this.#giveAway(earlier);
    const id = first && attempt.queens.length === 0 ? dailyId(source) : crypto.randomUUID();
    return gameFrom({ id, source, puzzle, rating }, attempt, earlier);
  }

  /** Another board of the same puzzle, with queens on it, is help in the player's own game of it. */
  #giveAway(earlier: SavedGame | undefined): void {
    if (!earlier || earlier.win || earlier.helped) return;
    this.#current.open(earlier);
    this.#current.change(takeHelp);
  }
}

async function findEarlier(request: Request, puzzle: Position): Promise<SavedGame | undefined> {
  return isEmpty(puzzle) ? undefined : request('findGame', puzzle);
}
