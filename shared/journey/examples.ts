import type { Position } from '../board/position';
import { techniqueOf } from '../deduce/evidence';
import { parseId } from '../id/id';
import type { Technique } from '../deduce/technique';
import { valueOf } from '../result';
import chosen from './chosen.json';
import type { Topic } from './guide';
import { walkThrough, type Stride } from './walk';

const IDS: Partial<Record<string, string>> = chosen.examples;

/** The moment at which the hints first use the technique. Last square waits for a queen, to show her attacks. */
export function firstUse(technique: Technique, puzzle: Position): Stride | undefined {
  return walkThrough(puzzle).find(
    ({ attempt, hint }) =>
      techniqueOf(hint) === technique && (technique !== 'last-square' || attempt.queens.length > 0),
  );
}

/** What a technique's page pictures. */
export function exampleOf({ technique, kind }: Topic): Stride {
  const id = IDS[`${technique} ${kind}`];
  const example = id && firstUse(technique, valueOf(parseId(id)));
  if (!example) throw new Error('There is no example of this technique on this kind of board.');
  return example;
}
