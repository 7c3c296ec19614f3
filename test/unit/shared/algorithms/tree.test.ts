import { indexRun } from '@shared/algorithms/indexed-run';
import { momentAt } from '@shared/algorithms/run';
import { allSteps, nodesOf, treeOf, wholeTreeOf } from '@shared/algorithms/tree';
import { expect, test } from 'vitest';

const subject = (algorithm, size) => ({ algorithm, position: { size, queens: [], blocked: [] } });

// By the number of queens placed: 1 + 4 + 6 + 4 + 2, and 1 + 6 + 20 + 36 + 46 + 40 + 4.
test.each([
  [4, 17],
  [6, 153],
])('the whole tree of size %i has %i boards with no conflict', (size, boards) => {
  const standing = (algorithm) =>
    nodesOf(treeOf(allSteps(subject(algorithm, size)))).filter(({ kind }) => kind !== 'rejected');
  expect([standing('scan').length, standing('bitmask').length]).toEqual([boards, boards]);
});

test('the whole tree, with its finished branches folded, is the folded tree at every step', () => {
  const fold = (node) => ({ ...node, children: node.kind === 'finished' ? [] : node.children.map(fold) });
  const run = indexRun(subject('sets', 5));
  const steps = allSteps(run);
  for (let step = 0; step <= steps.length; step++) {
    const whole = treeOf(steps.slice(0, step));
    expect(fold(whole)).toEqual(momentAt(run, step).tree);
    expect(nodesOf(whole).filter(({ current }) => current)).toHaveLength(1);
  }
});

test('the whole tree is the same in whatever order its steps are visited, and keeps its finished nodes', () => {
  const steps = allSteps(subject('scan', 4));
  const treeAt = wholeTreeOf(steps);
  const forwards = Array.from({ length: steps.length + 1 }, (_, step) => step);
  for (const step of [...forwards, ...forwards.toReversed()]) {
    expect(treeAt(step)).toEqual(treeOf(steps.slice(0, step)));
  }
  expect(treeAt(steps.length).children[0]).toBe(treeAt(steps.length - 1).children[0]);
});
