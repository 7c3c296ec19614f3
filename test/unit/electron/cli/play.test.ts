import { relative, resolve } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addPlay } from '../../../../electron/cli/commands/play';

const openGame = vi.hoisted(() => vi.fn());
vi.mock('../../../../electron/launch/open-game', () => ({ openGame }));
afterEach(() => (process.exitCode = undefined));

function run(...args) {
  const program = new Command();
  addPlay(program);
  return program.parseAsync(args, { from: 'user' });
}

test("with no arguments the game opens, and its exit code is the command's", async () => {
  openGame.mockResolvedValue({ ok: true, value: 3 });
  await run();
  expect(openGame).toHaveBeenLastCalledWith([]);
  expect(process.exitCode).toBe(3);
});

test('a file and a data folder are passed on as whole paths', async () => {
  openGame.mockResolvedValue({ ok: true, value: 0 });
  await run(relative('.', import.meta.filename), '--user-data-dir=data');
  expect(openGame).toHaveBeenLastCalledWith([`--user-data-dir=${resolve('data')}`, import.meta.filename]);
});

test('a game that cannot open says why', async () => {
  openGame.mockResolvedValue({ ok: false, error: 'There is no display.' });
  await expect(run()).rejects.toThrow('There is no display.');
});
