import { freshAttempt, type Attempt } from '@shared/board/attempt';
import { isEmpty, type Position } from '@shared/board/position';
import { freePlay, newGame } from '@shared/play/game';
import { takeHelp } from '@shared/play/help';
import { isOnJourney, sourceOf, stepAfter } from '@shared/library/journey';
import {
  believed,
  copyId,
  copyOfFile,
  dailyId,
  gameFrom,
  knownSource,
  resumes,
  sameHistory,
} from '@shared/library/opening';
import { setAside, wayBack } from '@shared/library/practice';
import { MAX_TITLE, ratingOf, type SavedGame, type Source } from '@shared/play/saved-game';
import type { Topic } from '@shared/journey/guide';
import { puzzleOf, type Step } from '@shared/journey/steps';
import type { Daily } from '@shared/daily/daily';
import type { PuzzleRequest } from '@shared/generate/generate';
import { LEVELS } from '@shared/deduce/level';
import { nearestSpec, type PuzzleSpec } from '@shared/generate/spec';
import { kindOf } from '@shared/board/rules';
import type { Ask } from '../desktop/ask';
import { Query } from '../desktop/query.svelte';
import { Task, type Request } from '../desktop/task.svelte';
import type { CurrentGame } from './current-game.svelte';
import type { Dailies } from './dailies.svelte';
import { PracticeBoards } from './practice-boards';
import type { Shell } from './shell.svelte';

export interface CustomBoard {
  readonly attempt: Attempt;
  readonly title: string;
  readonly answerSeen?: boolean;
}

/** The ways to begin a game. Each shelves the one in play, and overtakes any that is still on its way. */
export class Opener {
  readonly task: Task;
  readonly practiceBoards: PracticeBoards;

  /** The next puzzle is made while this one is played. */
  readonly #upcoming: Query<'generate'>;
  readonly #dailies: Dailies;
  readonly #current: CurrentGame;
  readonly #shell: Shell;

  constructor(ask: Ask, current: CurrentGame, dailies: Dailies, shell: Shell) {
    this.#upcoming = new Query(ask, 'generate');
    this.practiceBoards = new PracticeBoards(ask);
    this.#dailies = dailies;
    this.task = new Task(ask);
    this.#current = current;
    this.#shell = shell;
  }

  free(size: number): void {
    this.task.cancel();
    this.#current.open(freePlay(crypto.randomUUID(), size));
  }

  /** New Game: the next on the journey, or another like the one in play. */
  async next(): Promise<void> {
    const { source, rating, puzzle } = this.#current.game;
    const kind = kindOf(puzzle);
    if (source.kind === 'free' || rating === null) return this.free(puzzle.size);
    if (source.kind === 'practice') return this.practice({ technique: source.technique, kind });
    const level = LEVELS.find((each) => each === rating) ?? (rating === 'beyond-expert' ? 'expert' : 'easy');
    await this.#open(async (request) => {
      const step = isOnJourney(source) && stepAfter(puzzle, (await request('records', undefined)).journey);
      return step
        ? this.#journeyGame(request, step)
        : this.#generated(request, nearestSpec({ kind, size: puzzle.size, level }));
    });
  }

  puzzle(spec: PuzzleSpec): Promise<void> {
    return this.#open((request) => this.#generated(request, spec));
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

  journey(step: Step): Promise<void> {
    return this.#open((request) => this.#journeyGame(request, step));
  }

  practice(topic: Topic): Promise<void> {
    return this.#open(async (request) => {
      const puzzle = await this.practiceBoards.take(request, topic);
      const rating = ratingOf(await request('assess', puzzle));
      this.#current.change(setAside);
      const source = {
        kind: 'practice',
        technique: topic.technique,
        from: wayBack(this.#current.game),
      } as const;
      return newGame({ id: crypto.randomUUID(), source, puzzle, rating });
    });
  }

  /** From a technique's page or a practice board. */
  async backToGame(): Promise<void> {
    const id = wayBack(this.#current.game);
    if (id) await this.resume(id);
  }

  async custom({ attempt, title, answerSeen }: CustomBoard): Promise<void> {
    const source = { kind: 'custom', title: title.slice(0, MAX_TITLE) } as const;
    await this.#open((request) => this.#gameOf(request, attempt, source), answerSeen);
  }

  /** A `.queens` file never overwrites a stored game: unless the two agree, it becomes a copy. */
  file(file: SavedGame): Promise<void> {
    return this.#open(async (request) => {
      const original = await request('loadGame', file.id);
      if (original && sameHistory(original, file)) return original;
      // With no moves it is only a puzzle, and opens as its ID would.
      if (file.moves.length === 0)
        return this.#gameOf(request, freshAttempt(file.puzzle), believed(file.source));
      for (let copy = 1; ; copy++) {
        const id = copyId(file, copy);
        const stored = await request('loadGame', id);
        if (stored && sameHistory(stored, file)) return stored;
        if (stored) continue;
        const source = await this.#knownSource(request, file.puzzle, await findEarlier(request, file.puzzle));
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

  async #open(find: (request: Request) => Promise<SavedGame>, answerSeen = false): Promise<void> {
    this.#current.saveTime();
    await this.task.start(async (request) => {
      const game = await find(request);
      const helped = answerSeen || (await request('hadHelp', game.puzzle));
      this.#current.open(game);
      if (helped) this.#current.change(takeHelp);
    });
    if (this.task.error) this.#shell.warn(this.task.error);
  }

  async #generated(request: Request, { kind, size, level }: PuzzleSpec): Promise<SavedGame> {
    const fresh = (): PuzzleRequest => ({ kind, size, level, seed: crypto.randomUUID() });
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
  }

  #journeyGame(request: Request, step: Step): Promise<SavedGame> {
    return this.#gameOf(request, freshAttempt(puzzleOf(step)), sourceOf(step));
  }

  async #gameOf(request: Request, attempt: Attempt, named: Source): Promise<SavedGame> {
    const { puzzle } = attempt;
    const earlier = await findEarlier(request, puzzle);
    const known = named.kind === 'daily' ? named : await this.#knownSource(request, puzzle, earlier);
    if (earlier && resumes(earlier, attempt)) return { ...earlier, source: known ?? earlier.source };

    const source = known ?? named;
    const rating = isEmpty(puzzle) ? null : ratingOf(await request('assess', puzzle));
    const first = source.kind === 'daily' && !(await request('loadGame', dailyId(source)));
    const id = first && attempt.queens.length === 0 ? dailyId(source) : crypto.randomUUID();
    return gameFrom({ id, source, puzzle, rating }, attempt);
  }

  async #knownSource(request: Request, puzzle: Position, earlier?: SavedGame): Promise<Source | undefined> {
    return knownSource(puzzle, earlier) ?? (await this.#dailies.sourceOf(request, puzzle));
  }
}

async function findEarlier(request: Request, puzzle: Position): Promise<SavedGame | undefined> {
  return isEmpty(puzzle) ? undefined : request('findGame', puzzle);
}
