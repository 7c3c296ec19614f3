import { freshAttempt, type Attempt } from '@shared/board/attempt';
import { isSolved } from '@shared/board/conflict';
import { isEmpty, type Position } from '@shared/board/position';
import type { Daily } from '@shared/daily/daily';
import { localDay } from '@shared/daily/day';
import { LEVELS } from '@shared/deduce/level';
import { asDesigned, findDesign } from '@shared/design/recognise';
import { makeId } from '@shared/id/id';
import { puzzleOf, stepOf, STEPS } from '@shared/journey/steps';
import { copyId, copyOfFile, sameHistory, trustedSource } from '@shared/library/file-copy';
import type { Intent } from '@shared/library/intent';
import { gameToReturnTo, isFinished } from '@shared/library/keeping';
import { inOrderOfWins } from '@shared/library/win-order';
import { apply, newGame, type Game } from '@shared/play/game';
import { hasHelp, withHelp } from '@shared/play/help';
import { moveBetween, moveOf, NO_MARKS, type Move } from '@shared/play/move';
import { ratingOf, type Rating, type SavedGame, type Source } from '@shared/play/saved-game';
import { noteChange } from '@shared/play/timeline';
import { albumOf, countedWin } from '@shared/records/records';
import { marksAt, solveOf } from '@shared/review/solve';
import { randomUUID } from 'node:crypto';
import type { Games } from '../storage/games';
import type { Workers } from '../workers/workers';
import { Supply } from './supply';

/** Decides which game an intent means, and what it counts for. Nothing is stored until the window takes the game. */
export class Opening {
  readonly supply: Supply;
  readonly #games: Games;
  readonly #workers: Workers;

  constructor(games: Games, workers: Workers) {
    this.supply = new Supply(workers, async () => albumOf(await games.outcomes()));
    this.#games = games;
    this.#workers = workers;
  }

  async gameFor(intent: Intent): Promise<SavedGame> {
    if ('stored' in intent) {
      const game = this.#games.need(intent.stored);
      const known = game.source.kind === 'custom' && !game.win && (await this.knownSource(game.puzzle));
      return known ? { ...game, source: known } : game;
    }
    if ('retry' in intent) {
      const won = this.#games.need(intent.retry);
      const game = await this.#begin({ kind: 'retry', from: won.id }, won.puzzle, won.rating);
      return withMove(game, moveBetween(NO_MARKS, marksAt(solveOf(won), intent.after)));
    }
    if ('file' in intent) return this.#ofFile(intent.file);
    if ('step' in intent) {
      const step = STEPS[intent.step - 1];
      return this.#ofBoard(freshAttempt(puzzleOf(step)), { kind: 'journey', number: step.number });
    }
    if ('daily' in intent) {
      const { daily } = intent;
      const played = await this.gameOfDay(daily);
      return (
        played ?? this.#ofBoard(freshAttempt(await this.supply.daily(daily)), { kind: 'daily', ...daily })
      );
    }
    if ('spec' in intent)
      return this.#begin({ kind: 'generated' }, await this.supply.puzzle(intent.spec), intent.spec.level);
    if ('practice' in intent) {
      const puzzle = await this.supply.practice.take(intent.practice);
      const left = this.#games.current();
      const { technique } = intent.practice;
      return this.#begin({ kind: 'practice', technique, from: left && gameToReturnTo(left) }, puzzle);
    }
    const { board, from, title } = intent;
    const game = await this.#ofBoard(board, { kind: 'custom', from, title: board.puzzle.title ?? title });
    return from === 'solution' ? withHelp(game, { kind: 'answer' }) : game;
  }

  /** The game that won the day's puzzle, or else the player's latest try. It keeps the puzzle if the generator changes. */
  async gameOfDay({ day, warmUp = false }: Daily): Promise<SavedGame | undefined> {
    const games = await this.#games.where((summary) => summary.daily === day && summary.warmUp === warmUp);
    return (
      inOrderOfWins(games).find(countedWin) ??
      games.find((game) => !game.win && !hasHelp(game, { kind: 'head-start' }))
    );
  }

  /** A daily puzzle or a journey board is still that, however it is opened. */
  async knownSource(puzzle: Position): Promise<Source | undefined> {
    const step = stepOf(puzzle);
    if (step) return { kind: 'journey', number: step.number };
    const id = makeId(puzzle);
    const played = (await this.#games.outcomes()).find(({ puzzleId, daily }) => daily && puzzleId === id);
    if (played?.daily) return { kind: 'daily', day: played.daily, warmUp: played.warmUp };
    const daily = await this.supply.dailyOf(puzzle, localDay(new Date()));
    return daily && { kind: 'daily', ...daily };
  }

  /** The same puzzle again is the same game, with its clock and its help, unless it brings marks of its own. */
  async #ofBoard({ puzzle: board, queens, crosses }: Attempt, named: Source): Promise<SavedGame> {
    const puzzle = asDesigned(board);
    const known = named.kind === 'daily' ? named : await this.knownSource(puzzle);
    const id = makeId(puzzle);
    const earlier = (await this.#games.where(({ puzzleId }) => puzzleId === id, 1)).at(0);
    const marked = queens.length + crosses.length > 0;
    if (earlier && !marked && !isFinished(earlier) && !earlier.win?.imported) {
      // A board that comes with colours or a title is shown with them.
      const shown = board.regions?.painted || board.title ? { ...earlier.puzzle, ...puzzle } : earlier.puzzle;
      const renamed = puzzle.title && earlier.source.kind === 'custom';
      return { ...earlier, puzzle: shown, source: known ?? (renamed ? named : earlier.source) };
    }

    const game = withMove(
      await this.#begin(known ?? named, puzzle),
      moveOf({ queen: queens, cross: crosses }, puzzle.size),
    );
    return marked || isSolved(puzzle) ? withHelp(game, { kind: 'head-start' }) : game;
  }

  async #ofFile(file: SavedGame): Promise<SavedGame> {
    const original = this.#games.load(file.id);
    if (original && sameHistory(original, file)) return original;
    // With no moves it is only a puzzle, and opens as its ID would.
    if (file.moves.length === 0) return this.#ofBoard(freshAttempt(file.puzzle), trustedSource(file.source));
    for (let copy = 1; ; copy++) {
      const id = copyId(file, copy);
      const stored = this.#games.load(id);
      if (stored && sameHistory(stored, file)) return stored;
      if (stored) continue;
      const source = (await this.knownSource(file.puzzle)) ?? trustedSource(file.source);
      return copyOfFile(file, { id, source, begun: localDay(new Date()) }, original);
    }
  }

  async #begin(source: Source, puzzle: Position, level?: Rating): Promise<Game> {
    const rating = level ?? (isEmpty(puzzle) ? null : ratingOf(await this.#workers.run('assess', puzzle)));
    // A design with no puzzle round it, or with queens given, is not one to win.
    const winnable = LEVELS.some((each) => each === rating) && puzzle.queens.length === 0;
    return newGame({
      id: randomUUID(),
      source,
      puzzle,
      rating,
      design: winnable ? findDesign(puzzle, source.kind === 'daily')?.design.name : undefined,
      begun: localDay(new Date()),
    });
  }
}

function withMove(game: Game, move: Move): Game {
  return noteChange(game, apply(game, move));
}
