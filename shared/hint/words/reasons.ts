import { readingOrder, sameSquare, type Square } from '../../board/square';
import { capitalise } from '../../words';
import type { Chain, Squeeze } from '../../deduce/chain';
import type { Pattern } from '../../deduce/evidence';
import { allOf, canName, numberName, piecesName, squaresName, type Audience } from './phrases';

/** Why a square stays empty, or why a board is stuck. */
export interface ReasonWords {
  readonly sentences: readonly string[];
  /** The same in full, one picture at a time. Short reasons have none. */
  readonly steps: readonly string[];
}

/** The question that the first press asks. */
export function patternQuestion({ technique, houses }: Pattern): string {
  if (technique === 'crossfire') return 'Which squares would attack all that is open there?';
  if (technique === 'linked-pairs') return 'Which squares are attacked, wherever their two queens go?';
  return houses.length === 1 ? 'Where do its open squares lie?' : 'Where do their open squares lie?';
}

export function patternWords(pattern: Pattern, audience: Audience): ReasonWords {
  const { technique, houses, open, covers, ways, crosses } = pattern;
  const { names } = audience;
  const named = canName(audience, crosses);
  const stayEmpty = crosses.length === 1 ? 'That square stays empty.' : 'Those squares stay empty.';
  const hasOnly = (at: number): string => {
    const house = capitalise(names.zone(houses[at]));
    if (open[at].length === 1) return `${house} has only one open square, ${names.square(open[at][0])}.`;
    const count = numberName(open[at].length);
    return canName(audience, open[at])
      ? `${house} has only ${count} open squares, ${squaresName(audience, open[at])}.`
      : `${house} has ${count} open squares.`;
  };

  if (technique === 'crossfire') {
    const from = named ? squaresName(audience, crosses, 'or') : 'any crossed square';
    return {
      sentences: [hasOnly(0), `A queen on ${from} would attack ${allOf(open[0].length)}.`, stayEmpty],
      steps: [],
    };
  }
  if (technique === 'linked-pairs') {
    const targets = squaresName(audience, crosses);
    const eachWay = `There are ${numberName(ways.length)} ways to place their queens, and each way attacks ${targets}.`;
    return {
      sentences: [hasOnly(0), hasOnly(1), eachWay, stayEmpty],
      steps: ways.map((way) =>
        way.length === 1
          ? `One queen on ${names.square(way[0])} would serve both, and attack ${targets}.`
          : `Queens on ${squaresName(audience, way)} would attack ${targets}.`,
      ),
    };
  }
  const [these, those] = [names.zones(houses), names.zones(covers)];
  const sentences = [
    `The open squares of ${these} all lie within ${those}.`,
    houses.length === 1
      ? `Its queen will fill ${those}, so every other square there stays empty.`
      : `Their ${numberName(houses.length)} queens will fill ${allOf(covers.length)}, so every other square there stays empty.`,
  ];
  return {
    sentences: named ? [...sentences, `That rules out ${squaresName(audience, crosses)}.`] : sentences,
    steps: [],
  };
}

export function chainWords({ supposed, forced, emptied }: Chain, audience: Audience): ReasonWords {
  const { names } = audience;
  const house = names.zone(emptied.house);
  if (!supposed && forced.length === 0)
    return { sentences: [`Your crosses leave ${house} with no open square.`], steps: [] };

  const route = forced.map(({ square }) => names.square(square)).join(', then ');
  const queens = forced.length === 1 ? `a queen on ${route}` : `queens on ${route}`;
  const start = supposed && names.square(supposed);
  return {
    sentences: [
      start ? `A queen on ${start} would force ${queens}.` : `Your crosses would force ${queens}.`,
      `That would leave ${house} with no open square.`,
      ...(start ? [`So ${start} stays empty.`] : []),
    ],
    steps: [
      start ? `Suppose a queen stands on ${start}.` : 'Suppose all your crosses are right.',
      ...forced.map((queen) =>
        afterAttacks(
          queen,
          audience,
          `${capitalise(names.zone(queen.house))} has only ${names.square(queen.square)} left, so a queen must go there.`,
        ),
      ),
      afterAttacks(emptied, audience, `${capitalise(house)} has no square left for its queen.`),
    ],
  };
}

/** Puts "The queen on d5 attacks b3 and f3." before the sentence that follows from it. */
function afterAttacks({ attacks }: Squeeze, audience: Audience, outcome: string): string {
  if (attacks.length === 0) return outcome;
  const queens = attacks
    .map(({ by }): Square => by)
    .sort(readingOrder)
    .filter((by, at, sorted) => at === 0 || !sameSquare(by, sorted[at - 1]));
  const attackers = capitalise(piecesName(audience, { queens, crosses: [] }));
  const squares = squaresName(
    audience,
    attacks.map(({ square }) => square),
  );
  return `${attackers} ${queens.length === 1 ? 'attacks' : 'attack'} ${squares}. ${outcome}`;
}
