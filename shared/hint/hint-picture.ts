import type { Pieces } from '../board/attempt';
import {
  isDiagonal,
  sharedZone,
  sharedZones,
  squaresIn,
  type House,
  type Rules,
  type Zone,
} from '../board/rules';
import { hasSquare, sameSquare, type Square } from '../board/square';
import type { Attack, Chain } from '../deduce/chain';
import {
  chainOf,
  patternOf,
  takenAsGone,
  type Hint,
  type HintStage,
  type MoveHint,
  type Pattern,
} from '../deduce/evidence';

/** What a hint shows on the board. */
export interface HintPicture {
  /** Pieces of the player's that the reasoning leaves out. The board is drawn without them, and they as ghosts. */
  readonly gone: Pieces;
  /** All other squares are dimmed, unless there are none here. */
  readonly lit: readonly Square[];
  /** One frame goes round all of these. */
  readonly framed: readonly Square[];
  /** Diagonals that the reasoning uses, each from end to end. */
  readonly diagonals: readonly (readonly Square[])[];
  /** The open squares that the reasoning is about. */
  readonly ringed: readonly Square[];
  /** Each is drawn as a line. An attack that only a region makes has none, and lights that region. */
  readonly attacks: readonly Attack[];
  /** Queens that are supposed, forced or proposed. A chain's have their place in it as a label. */
  readonly queens: readonly { readonly square: Square; readonly label?: string }[];
  /** The squares that a pattern rules out. */
  readonly crosses: readonly Square[];
  /** The crosses are for the player to fill in, so they must not look made. */
  readonly dotted?: boolean;
  /** The pieces to remove. */
  readonly flagged: readonly Square[];
}

export const BLANK_PICTURE: HintPicture = {
  gone: { queens: [], crosses: [] },
  lit: [],
  framed: [],
  diagonals: [],
  ringed: [],
  attacks: [],
  queens: [],
  crosses: [],
  flagged: [],
};

/** More rings or lines than this hide what they should show. */
const MOST_MARKS = 9;

/** `step` picks one of the steps that the hint's words list. Without it, the picture shows the whole reason. */
export function pictureOfHint(hint: Hint, rules: Rules, stage: HintStage, step?: number): HintPicture {
  if (!('action' in hint)) return BLANK_PICTURE;
  if (stage === 'where') return { ...BLANK_PICTURE, ...spotlight(rules, housesToLookAt(hint)) };

  const [pattern, chain] = [patternOf(hint), chainOf(hint)];
  const picture = {
    ...BLANK_PICTURE,
    gone: takenAsGone(hint),
    ...(hint.action === 'place' && {
      ...spotlight(rules, [hint.house]),
      queens: [{ square: hint.squares[0] }],
    }),
    ...(hint.action === 'remove' && { flagged: hint.squares }),
    ...(hint.kind === 'conflict' && { lit: squaresIn(rules, hint.zone) }),
    ...(pattern && { crosses: pattern.crosses, ...patternPicture(pattern, rules, step) }),
    ...(chain && chainPicture(chain, rules, step)),
  };
  const zonesOf = ({ by, square }: Attack): Zone[] => sharedZones(rules, by, square);
  const isStraight = (attack: Attack): boolean => zonesOf(attack).some(({ kind }) => kind !== 'region');
  const marked = [
    ...picture.crosses,
    ...picture.flagged,
    ...picture.queens.map(({ square }) => square),
    ...squaresOf(rules, picture.attacks.filter((attack) => !isStraight(attack)).flatMap(zonesOf)),
  ];
  return {
    ...picture,
    attacks: picture.attacks.filter(isStraight),
    lit: picture.lit.length > 0 ? [...picture.lit, ...marked] : [],
  };
}

/** What the first press points to. */
export function housesToLookAt(hint: MoveHint): readonly House[] {
  if (hint.action === 'remove') return [{ kind: 'row', index: hint.focus.row }];
  return hint.kind === 'pattern' ? hint.pattern.houses : [hint.house];
}

function squaresOf(rules: Rules, zones: readonly Zone[]): Square[] {
  return zones.flatMap((zone) => squaresIn(rules, zone));
}

function spotlight(rules: Rules, houses: readonly House[]): Pick<HintPicture, 'lit' | 'framed'> {
  return { lit: squaresOf(rules, houses), framed: squaresOf(rules, houses) };
}

function patternPicture(pattern: Pattern, rules: Rules, step?: number): Partial<HintPicture> {
  const { technique, houses, covers, ways, crosses } = pattern;
  const open = pattern.open.flat();
  const few = <T>(marks: readonly T[]): readonly T[] => (marks.length <= MOST_MARKS ? marks : []);
  const attacksBetween = (queens: readonly Square[], targets: readonly Square[]): Attack[] =>
    queens.flatMap((by) =>
      targets.flatMap((square) =>
        !sameSquare(by, square) && sharedZone(rules, by, square) ? { by, square } : [],
      ),
    );

  if (covers.length > 0) {
    return {
      lit: squaresOf(rules, [...houses, ...covers]),
      framed: squaresOf(
        rules,
        covers.filter((cover) => !isDiagonal(cover)),
      ),
      diagonals: covers.filter(isDiagonal).map((cover) => squaresIn(rules, cover)),
      ringed: few(open),
    };
  }
  const way = step === undefined ? [] : (ways.at(step) ?? []);
  return {
    ...spotlight(rules, houses),
    ringed: few(open.filter((square) => !hasSquare(way, square))),
    queens: way.map((square) => ({ square })),
    attacks: few(technique === 'crossfire' ? attacksBetween(crosses, open) : attacksBetween(way, crosses)),
  };
}

/** Step 0 is the supposition, step k is forced queen k, and the last is the house left empty. */
function chainPicture(
  { supposed, forced, emptied }: Chain,
  rules: Rules,
  step?: number,
): Partial<HintPicture> {
  const squeeze = step === 0 ? undefined : (forced.at((step ?? Infinity) - 1) ?? emptied);
  const queens = forced.slice(0, step).map(({ square }, at) => ({ square, label: String(at + 1) }));
  return {
    ...(squeeze && {
      ...spotlight(rules, [squeeze.house]),
      attacks: squeeze.attacks,
      ringed: squeeze.attacks.map(({ square }) => square),
    }),
    queens: supposed ? [{ square: supposed, label: '?' }, ...queens] : queens,
  };
}
