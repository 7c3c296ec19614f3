import { kindOf } from '../board/rules';
import { techniqueOf } from '../deduce/evidence';
import { TECHNIQUES } from '../deduce/technique';
import type { Topic } from '../journey/guide';
import type { SavedGame } from '../play/saved-game';
import { hintAt } from './moments';
import { solveOf, thinksOf } from './solve';

/** The pattern that has cost the player most, with the kind of board on which it last did. */
export interface WeakSpot extends Topic {
  /** How many puzzles were looked at. */
  readonly puzzles: number;
  /** Spent on boards where it was the easiest step. */
  readonly ms: number;
  readonly hints: number;
}

const LEAST_PUZZLES = 5;
/** It must have held the player up in this many different puzzles. */
const LEAST_HELD_UP = 3;
const STALL_MS = 10_000;
const STALLS_A_PUZZLE = 8;
/** What a hint weighs against time. */
const HINT_MS = 30_000;

/** `games` are won puzzles, the latest first. Nothing, until they are enough to go on. */
export function weakSpotOf(games: readonly SavedGame[]): WeakSpot | undefined {
  const solves = games.map((game) => ({ game, solve: solveOf(game) })).filter(({ solve }) => solve.times);
  if (solves.length < LEAST_PUZZLES) return undefined;
  const costs = solves.flatMap(({ game, solve }) => {
    const stalls = thinksOf(solve)
      .slice(0, STALLS_A_PUZZLE)
      .filter(({ ms }) => ms >= STALL_MS);
    return [
      ...stalls.map(({ step, ms }) => {
        // With a mistake on the board, it was the mistake that held them up.
        const hint = hintAt(solve, step);
        return { game, technique: hint?.action === 'cross' ? techniqueOf(hint) : undefined, ms, hints: 0 };
      }),
      ...game.help.map(({ technique }) => ({ game, technique, ms: 0, hints: 1 })),
    ];
  });
  const spots = TECHNIQUES.filter((technique) => technique !== 'last-square').map((technique) => {
    const own = costs.filter((cost) => cost.technique === technique);
    const sum = (of: 'ms' | 'hints'): number => own.reduce((total, cost) => total + cost[of], 0);
    return { technique, ms: sum('ms'), hints: sum('hints'), heldUp: own.map(({ game }) => game) };
  });
  const [{ heldUp, ...worst }] = spots.sort((a, b) => b.ms - a.ms + (b.hints - a.hints) * HINT_MS);
  if (new Set(heldUp).size < LEAST_HELD_UP) return undefined;
  return { ...worst, kind: kindOf(heldUp[0].puzzle), puzzles: solves.length };
}
