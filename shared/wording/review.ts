import type { Names } from '../board/names';
import { techniqueOf, type MoveHint } from '../deduce/evidence';
import { TECHNIQUE_NAMES } from '../deduce/technique';
import { clockText } from '../play/clock';
import type { Moment } from '../review/moments';
import type { Solve } from '../review/solve';
import type { WeakSpot } from '../review/weak-spot';
import { listOf, plural } from '../words';

/** When a step was: "1:39", or "Move 12" in a game with no times. */
export function stepName({ times }: Solve, step: number): string {
  return times ? clockText(times[step]) : `Move ${step}`;
}

export function momentText(moment: Moment, { times }: Solve, names: Names): string {
  switch (moment.kind) {
    case 'think':
      return [
        `You looked at this board for ${clockText(moment.ms)}.`,
        ...(moment.hint ? [stepText(moment.hint)] : []),
      ].join(' ');
    case 'slip': {
      const { mark, square, step, until } = moment;
      const span = times ? clockText(times[until] - times[step]) : plural(until - step, 'move');
      return `A wrong ${mark} stood on ${names.square(square)} for ${span}.`;
    }
    case 'forced':
      return 'From here, every queen was forced.';
  }
}

function stepText(hint: MoveHint): string {
  if (hint.action === 'remove') return 'A mistake was in the way.';
  if (hint.kind === 'suggestion') return 'There was more than one way to finish.';
  const technique = techniqueOf(hint);
  return technique ? `The easiest step was ${TECHNIQUE_NAMES[technique]}.` : 'No pattern helped.';
}

export function weakSpotText({ technique, puzzles, ms, hints }: WeakSpot): string {
  const costs = [
    ...(ms > 0 ? [`${clockText(ms)} of looking`] : []),
    ...(hints > 0 ? [plural(hints, 'hint')] : []),
  ];
  return `${TECHNIQUE_NAMES[technique]} has cost you most in your last ${puzzles} puzzles: ${listOf(costs)}.`;
}
