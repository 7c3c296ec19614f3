import { valueOf } from '@shared/result';
import { flushSync } from 'svelte';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeSolutions } from '../../../../../electron/workers/jobs/write-solutions';
import { PartChoice } from '../../../../../renderer/state/solutions/part-choice.svelte';
import { openExplorer, settled, shown } from '../../../../support/explorer';
import { withEffects } from '../../../../support/services.svelte';

const select = ({ ask, explorer }, most = Infinity) =>
  withEffects(() => new PartChoice(ask, explorer, { most, shown: 1 }));

/** The solutions in the file that the choice makes. Its preview must be the first of them. */
async function exported(choice) {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'solutions.txt');
  const { list, first, count } = valueOf(choice.part);
  writeFileSync(path, '');
  writeSolutions({ ...list, first, count, format: 'list', path }, () => {});
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const solutions = lines.map((line) => JSON.parse(line));
  flushSync();
  await vi.waitFor(() => expect(choice.solutions).toEqual(solutions.slice(0, 1)), { interval: 1 });
  return solutions;
}

test.each([
  ['all', 9, () => {}],
  ['the families', 9, (explorer) => explorer.setFilter('families')],
  ['the symmetric ones', 9, (explorer) => explorer.setFilter('half')],
  ['those with a fixed queen', 9, (explorer) => explorer.toggleQueen({ row: 2, col: 2 })],
])('exports %s as the gallery shows them', async (_what, size, narrow) => {
  const app = openExplorer(size);
  narrow(app.explorer);
  await settled();
  const all = await shown(app.explorer, 0, 400);
  const choice = select(app);
  expect(await exported(choice)).toEqual(all);
  Object.assign(choice, { scope: 'range', first: '3', last: '5' });
  expect(await exported(choice)).toEqual(all.slice(2, 5));
});

test.each(['all', 'half'])('exports from the end of %s without a count', async (filter) => {
  const app = openExplorer(20);
  app.explorer.setFilter(filter);
  app.explorer.goToLast();
  app.explorer.selection.select(4);
  expect(await exported(select(app))).toEqual(await shown(app.explorer, 4, 104));
});

test('exports the random solution, or the rotation, that is on show', async () => {
  const app = openExplorer(20);
  app.explorer.toggleQueen({ row: 0, col: 0 });
  await app.explorer.selection.pickAtRandom();
  const random = app.explorer.selection.solution;
  expect(await exported(select(app))).toEqual([random]);
  app.explorer.selection.visit(random.toReversed(), undefined);
  expect(await exported(select(app))).toEqual([random.toReversed()]);
});

test('refuses a range that is past the end, or longer than it may be', async () => {
  const app = openExplorer(10);
  await settled();
  const choice = select(app, 500);
  expect(choice.scopes).not.toContain('all');
  Object.assign(choice, { first: '700', last: '725' });
  expect(choice.part.error).toContain('from 700 to 724');
  Object.assign(choice, { first: '11', last: '511' });
  expect(choice.part.error).toContain('from 11 to 510');
});
