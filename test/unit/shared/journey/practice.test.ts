import { exampleOf } from '@shared/journey/examples';
import { kindsFor } from '@shared/journey/guide';
import { practiceBoard } from '@shared/journey/practice';
import { assess } from '@shared/generate/assess';
import { TECHNIQUES } from '@shared/deduce/technique';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { followHints, fresh, techniqueIn } from '../../../support/player';

const TOPICS = TECHNIQUES.flatMap((technique) => kindsFor(technique).map((kind) => ({ technique, kind })));

const kindOf = ({ regions }) => regions?.kind ?? 'classic';

test.each(TOPICS)('$technique has an example on a $kind board', ({ technique, kind }) => {
  const { attempt, hint } = exampleOf({ technique, kind });
  expect([techniqueIn(hint), kindOf(attempt.puzzle)]).toEqual([technique, kind]);
});

test.each(TOPICS)('a $kind practice board needs $technique and nothing harder', ({ technique, kind }) => {
  const puzzle = practiceBoard({ technique, kind, seed: 'test' }).value;
  const used = followHints(fresh(puzzle)).map(({ hint }) => techniqueIn(hint));
  expect(oracleSolutions(puzzle, 2)).toHaveLength(1);
  expect([assess(puzzle).techniques.at(-1), kindOf(puzzle)]).toEqual([technique, kind]);
  expect(used).toContain(technique);
  expect(used).not.toContain('search');
});
