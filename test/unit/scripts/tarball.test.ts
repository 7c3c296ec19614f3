import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Packs a copy with no scripts: npm 10 runs `prepare` despite `--ignore-scripts`, which would empty `out/`. */
function shippedFiles() {
  const copy = mkdtempSync(join(tmpdir(), 'queenside-'));
  try {
    const filter = (path) => !['node_modules', '.git', 'dist', 'test-results'].includes(path);
    cpSync('.', copy, { recursive: true, filter });
    const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    // npm prints an array up to version 11, and then an object.
    const [{ files }] = Object.values(
      JSON.parse(execSync('npm pack --dry-run --json', { cwd: copy, encoding: 'utf8' })),
    );
    return files.map(({ path }) => path);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const shipped = shippedFiles();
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
