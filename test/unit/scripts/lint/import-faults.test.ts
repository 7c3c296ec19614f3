import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from '../../../../scripts/lint/import-faults';
import { readImports } from '../../../../scripts/lint/import-graph';

function faultsIn(files) {
  const root = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(root, dirname(path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const folders = new Set(Object.keys(files).map((path) => path.split('/')[0]));
  return importFaults(readImports(root, [...folders]));
}

const component = (code) => `<p>It's here.</p>\n<script lang="ts">\n${code}\n</script>`;

test('imports that run downwards, or within a part, pass', () => {
  const files = {
    'renderer/views/play/A.svelte': component(`import './b'; import '../../ui/c.svelte'; import 'svelte';`),
    'renderer/views/play/b.ts': `import '@shared/d';`,
    'renderer/ui/c.svelte.ts': `// import '../views/play/b';`,
    'shared/d.ts': '',
  };
  expect(faultsIn(files)).toEqual([]);
});

test.each([
  ['renderer/ui/A.svelte', '../state/b', 'renderer/state/b.ts'],
  ['renderer/ui/A.svelte', '../board/b', 'renderer/board/b.ts'],
  ['renderer/views/play/A.svelte', '../puzzles/B.svelte', 'renderer/views/puzzles/B.svelte'],
  ['renderer/dialogs/help/A.svelte', '../print/b.svelte', 'renderer/dialogs/print/b.svelte.ts'],
  ['renderer/app/A.svelte', '../../electron/app/b', 'electron/app/b.ts'],
  ['electron/workers/a.ts', '../gallery', 'electron/gallery/index.ts'],
  ['electron/launch/a.ts', '../../scripts/b', 'scripts/b.ts'],
  ['shared/a.ts', '../renderer/ui/b', 'renderer/ui/b.ts'],
])('%s may not import even a type from %s', (from, specifier, to) => {
  const code = `import type { B } from '${specifier}';`;
  expect(faultsIn({ [from]: from.endsWith('.svelte') ? component(code) : code, [to]: '' })).toEqual([
    expect.stringContaining(`${from} imports ${to}, but`),
  ]);
});

test('a new folder must be given a floor', () => {
  const files = { 'renderer/app/a.ts': `import '../misc/b';`, 'renderer/misc/b.ts': '' };
  expect(faultsIn(files)).toEqual([expect.stringContaining('renderer/misc/b.ts is on no floor')]);
});

test('a cycle of files is found through components, types and dynamic imports', () => {
  const files = {
    'renderer/ui/A.svelte': component(`import type { B } from './b';`),
    'renderer/ui/b.ts': `export * from './c';`,
    'renderer/ui/c.ts': `await import('./A.svelte');`,
  };
  expect(faultsIn(files)).toEqual([expect.stringMatching(/^A cycle: (\S+ → ){3}/)]);
});

test('a cycle of folders is found where the files form none', () => {
  const files = {
    'shared/solver/list/a.ts': `import '../count/b';`,
    'shared/solver/count/b.ts': '',
    'shared/solver/count/c.ts': `import '@shared/solver/list/d';`,
    'shared/solver/list/d.ts': '',
  };
  expect(faultsIn(files)).toEqual([
    expect.stringContaining('A cycle: shared/solver/count → shared/solver/list → shared/solver/count'),
  ]);
});
