import { expect, onTestFinished, test, vi } from 'vitest';
import { lettered } from '../../../../support/boards';
import { openExplorer, settled, shown } from '../../../../support/explorer';
import { oracleSolutions } from '../../../../support/oracle';
import { FIRST_SOLUTIONS } from '../../../../support/reference';

const EIGHT = oracleSolutions({ size: 8 });
const A1 = { row: 7, col: 0 };
const mirrored = (columns) => columns.map((col) => columns.length - 1 - col);
const never = () => new Promise(() => {});

test('has the total of every filter, and lists what each lets through', async () => {
  const { explorer } = openExplorer(12);
  await settled();
  const filters = ['all', 'families', 'half', 'quarter'];
  expect(filters.map((filter) => explorer.census.totalOf(filter))).toEqual([14_200, 1_787, 80, 8]);
  explorer.setFilter('quarter');
  expect(await shown(explorer, 0, 20)).toHaveLength(8);
  explorer.setFilter('all');
  expect(await shown(explorer, 14_199, 14_200)).toEqual([mirrored(FIRST_SOLUTIONS[12])]);
});

test('never shows one size’s late total or boards under another', async () => {
  const { explorer } = openExplorer(8);
  explorer.pages.want([[0, 5]]);
  explorer.showAll(6);
  expect(await shown(explorer, 0, 9)).toEqual(oracleSolutions({ size: 6 }));
  expect([explorer.census.of('all').counted.total, explorer.census.whole.total]).toEqual([4, 4]);
});

test('keeps its filter, selection and scroll while closed, and asks for nothing then', async () => {
  const { explorer, ask, settings } = openExplorer(10);
  await settled();
  Object.assign(explorer.scroller, { width: 600, height: 400 });
  explorer.setFilter('families');
  explorer.selection.select(3);
  explorer.scroller.top = 7;
  explorer.close();
  explorer.open();
  expect([explorer.filter, explorer.selection.index, explorer.scroller.top]).toEqual(['families', 3, 7]);

  explorer.close();
  ask.calls.length = 0;
  explorer.showAll(4);
  expect([explorer.filter, explorer.position.size, settings.chosen.solutionsSize]).toEqual(['all', 4, 4]);
  expect(ask.calls.map(({ name }) => name)).toEqual(['savePreferences']);
});

test('shows a rotation without dropping the fixed queens, and steps back into the list', async () => {
  const { explorer } = openExplorer(8);
  explorer.toggleQueen(A1);
  const matches = await shown(explorer, 0, 10);
  expect(matches).toEqual(EIGHT.filter((each) => each[7] === 0));
  explorer.selection.visit(mirrored(matches[0]), 50);
  expect(explorer.position.queens).toEqual([A1]);
  expect([explorer.selection.solution, explorer.selection.board.queens]).toEqual([mirrored(matches[0]), []]);
  await explorer.selection.step(1);
  expect(explorer.selection.solution).toEqual(matches[1]);
});

test('a region board keeps its regions under a fixed queen, and has no filters', async () => {
  const board = lettered('no-touching', 'AAAAA', 'BBBBB', 'CCCCC', 'DDDDD', 'EEEEE');
  const { explorer } = openExplorer(8);
  explorer.setFilter('half');
  explorer.look(board);
  explorer.toggleQueen({ row: 0, col: 2 });
  expect(explorer.position).toEqual({ ...board, queens: [{ row: 0, col: 2 }] });
  expect([explorer.filter, explorer.census.offers('families'), explorer.census.whole]).toEqual([
    'all',
    false,
    undefined,
  ]);
});

test('neither starts nor offers a count that would take more than a day, and numbers nothing by it', async () => {
  const { explorer, ask } = openExplorer(20);
  await settled();
  expect([explorer.census.of('all').outOfReach, explorer.pages.length]).toEqual([true, undefined]);
  expect(ask.calls.map(({ name }) => name)).not.toContain('countSolutions');
});

test('a count that ends while paging from the end numbers the selected solution', async () => {
  const { explorer } = openExplorer(14, {
    countSolutions: () => ({ total: 365_596, heat: Array(196).fill(26_114) }),
  });
  await settled();
  explorer.goToLast();
  explorer.selection.select(2);
  await explorer.census.of('all').count();
  expect([explorer.list.backwards, explorer.selection.index + 1]).toEqual([false, 365_594]);
});

test('a total that lacks its map numbers the list, while a count makes the map', async () => {
  const counted = { total: 365_596, heat: [] };
  const heat = Array(196).fill(26_114);
  let finish;
  const { explorer } = openExplorer(14, {
    lookUpCount: () => ({ counted, forecast: { estimate: 1n, fraction: 0, seconds: 1 } }),
    countSolutions: () => new Promise((resolve) => (finish = resolve)),
  });
  const totals = explorer.census.of('all');
  await settled();
  expect([explorer.pages.length, totals.counting.busy]).toEqual([365_596, true]);
  finish({ ...counted, heat });
  await settled();
  expect([totals.counted.heat, totals.forecast]).toEqual([heat, undefined]);
});

test('a slow page shows itself, can be stopped, and is not waited for once it is out of view', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { explorer, ask } = openExplorer(32, { walkSolutions: never });
  const { pages } = explorer;
  const cancelled = () =>
    ask.calls.filter(({ name }) => name === 'walkSolutions').map(({ signal }) => signal.aborted);
  pages.want([[0, 10]]);
  await vi.advanceTimersByTimeAsync(301);
  expect(pages.task.slow).toBe(true);
  pages.want([[5, 15]]);
  expect(cancelled()).toEqual([false]);
  pages.want([[500, 510]]);
  expect(cancelled()).toEqual([true, false]);
  pages.stop();
  expect(cancelled()).toEqual([true, true]);
});

test('closing cancels every request', () => {
  const { explorer, ask } = openExplorer(20, {
    lookUpCount: never,
    walkSolutions: never,
    randomSolution: never,
  });
  explorer.pages.want([[0, 10]]);
  void explorer.selection.pickAtRandom();
  explorer.close();
  expect(ask.calls.map(({ signal }) => signal.aborted)).toEqual(Array(5).fill(true));
});
