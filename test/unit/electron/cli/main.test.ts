import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { version } from '../../../../package.json';
import { loadBoard } from '../../../../electron/cli/board';
import { numberParser } from '../../../../electron/cli/options';
import { CLI, queenside, startQueenside } from '../../../support/cli';

const cwd = mkdtempSync(join(tmpdir(), 'queenside-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, '8'), Buffer.from('\ufeffMine\r\n2 4 1 3\r\n', 'utf16le'));
writeFileSync(join(cwd, 'two.txt'), '2413\n3142');
writeFileSync(join(cwd, 'ambiguous.txt'), '2413\n[1,2,1]');
writeFileSync(join(cwd, 'huge.txt'), Buffer.alloc(16 * 2 ** 20 + 1, '2413\n'));

test('--version prints the version', () => {
  expect(queenside(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('a number is a size, and ./8 is a file', () => {
  const sizeOf = (board) => JSON.parse(queenside(['check', board, '--json'], { cwd }).stdout).size;
  expect([sizeOf('8'), sizeOf('./8')]).toEqual([8, 4]);
});

test.each([
  ...['0', '-1', '2.5', '33', ''].map((size) => [
    ['check', size],
    /size must be a whole number from 1 to 32/,
  ]),
  [['check', 'abc'], /"abc" is not a size, a file or a puzzle ID/],
  [['check', 'a\nb\u001b'], /"a b " is not a size/],
  [['check'], /Missing required argument 'BOARD'/],
  [['check', '8', '--jsno'], /Unknown option '--jsno'/],
  [['check', '.'], /is a folder/],
  [['check', '-'], /text is empty/],
  [['check', 'qs-abc'], /ID is damaged/],
  [['check', 'ambiguous.txt'], /ambiguous\.txt: Line 2: This list has neither 0 nor 3/],
  [['check', 'huge.txt'], /limit, 16 MB/],
  [['slove', '8'], /"slove" is not a command or a file/],
  [['8', 'two.txt'], /one file at a time/],
])('%j exits 2 with one line that names the cause', (args, cause) => {
  const { status, stdout, stderr } = queenside(args, { cwd });
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^queenside: \P{Cc}+\n$/u);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});

test('a command that takes one board refuses several', async () => {
  await expect(loadBoard(join(cwd, 'two.txt'), {})).rejects.toThrow(
    'takes one board, but was given 2 boards',
  );
});

test('a whole-number option names its bounds', () => {
  expect(numberParser('--limit', 1)('12')).toBe(12);
  for (const text of ['0', '1.5', '1e3', '-1', 'x']) {
    expect(() => numberParser('--limit', 1)(text)).toThrow(
      `--limit must be a whole number from 1 up, not "${text}".`,
    );
  }
  expect(() => numberParser('--threads', 1, 64)('65')).toThrow('from 1 to 64');
  expect(() => numberParser('--from', 1)('9007199254740993')).toThrow('from 1 to 9,007,199,254,740,991');
});

test('standard input is refused once it passes the limit, without waiting for its end', async () => {
  const run = startQueenside(['check', '-']);
  run.stdin.write(Buffer.alloc(16 * 2 ** 20 + 1, '\n'));
  const [stderr, [status]] = await Promise.all([text(run.stderr), once(run, 'exit')]);
  expect(stderr).toMatch(/limit, 16 MB/);
  expect(status).toBe(2);
});

test('the command ends quietly when its reader has seen enough', async () => {
  const run = startQueenside(['check', '-']);
  run.stdin.end('2413\n'.repeat(50_000));
  run.stdout.once('data', () => run.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(run.stderr), once(run, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.runIf(process.arch === 'x64')('a processor without SSE4.1 is named as the cause', () => {
  const { status, stderr } = spawnSync(process.execPath, ['--no-enable-sse4-1', CLI, 'count', '8'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs a processor with SSE4.1')]);
});
