import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }));
const shipped = files.map(({ path }) => path);
const holding = (pattern) => shipped.filter((path) => pattern.test(readFileSync(path, 'utf8')));

test('the npm tarball holds nothing that installs packages or borrows an Electron', () => {
  expect(shipped).toContain('out/main/cli.cjs');
  expect(holding(/apt-get|micromamba|pgadmin/).filter((path) => !path.endsWith('.md'))).toEqual([]);
});

test("the npm tarball holds each font's licence", () => {
  expect(
    holding(/Inter Project Authors[^]+JetBrains Mono Project Authors[^]+SIL OPEN FONT LICENSE/),
  ).toHaveLength(1);
});
