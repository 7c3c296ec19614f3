import type { Names } from '../board/names';
import { chainOf, patternOf, type Pattern } from '../deduce/evidence';
import type { MistakeHint } from '../hint/mistake';
import { numberName } from '../hint/words/phrases';
import type { Guidance } from './guidance';

/** One sentence about the board. Each stays true as right moves close more squares. */
export function guidanceText({ step, wrongQueen, wrongCross }: Guidance, names: Names): string {
  if (wrongQueen) return wrongQueenText(wrongQueen, names);
  // With the Cross tool this is the way to a queen, so it is not called a mistake.
  if (wrongCross) return `A queen belongs on ${names.square(wrongCross)}, where that cross is.`;
  if (!step) return 'Now finish the board on your own.';
  if (step.kind === 'pattern') return patternText(step.pattern, names);
  return `Only one square is left for the queen in ${names.zone(step.house)}.`;
}

function patternText({ technique, houses, covers }: Pattern, names: Names): string {
  const [these, those] = [names.zones(houses), names.zones(covers)];
  if (technique === 'crossfire')
    return `A queen on a dotted cross would attack all that is left of ${these}.`;
  if (technique === 'linked-pairs')
    return `Wherever the queens of ${these} go, they attack each dotted cross.`;
  return houses.length === 1
    ? `All that is left of ${these} lies in ${those}, so its queen leaves no room there for another.`
    : `All that is left of ${these} lies in ${those}, so their ${numberName(houses.length)} queens leave no room there for another.`;
}

function wrongQueenText(hint: MistakeHint, names: Names): string {
  const square = names.square(hint.focus);
  if (hint.kind === 'conflict')
    return `Not quite: the queens on ${square} and ${names.square(hint.rival)} share ${names.zone(hint.zone)}.`;
  const [pattern, chain] = [patternOf(hint), chainOf(hint)];
  if (chain)
    return `Not quite: a queen on ${square} forces others, which leave no square for the queen in ${names.zone(chain.emptied.house)}.`;
  if (!pattern) return `Not quite: a queen on ${square} leads to a dead end.`;
  const houses = names.zones(pattern.houses);
  if (pattern.technique === 'crossfire')
    return `Not quite: a queen on ${square} leaves no square for the queen in ${houses}.`;
  if (pattern.technique === 'linked-pairs')
    return `Not quite: wherever the queens of ${houses} go, they attack ${square}.`;
  return `Not quite. ${patternText(pattern, names)}`;
}
