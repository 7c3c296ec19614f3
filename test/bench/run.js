// Runs the files in suites/ and prints one Markdown table. A suite's default export is an async generator:
// it takes the options below, and yields rows `{ work, measured, target?, met? }` (measure.js makes them).

import { Command, InvalidArgumentError } from 'commander';
import { build as buildApp } from 'electron-vite';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { sharedConfig } from '../../scripts/build/shared-config.js';

const SUITES = join(import.meta.dirname, 'suites');
const BUNDLES = join(import.meta.dirname, '../../node_modules/.bench');
const files = new Map(readdirSync(SUITES).map((file) => [parse(file).name, join(SUITES, file)]));

function addPeer(text, peers = []) {
  const [, name, command] = /^([^=]+)=(.*\{n\}.*)$/.exec(text) ?? [];
  if (!command) throw new InvalidArgumentError("Write it as 'name=command {n}'.");
  return [...peers, { name, command }];
}

const program = new Command('node test/bench/run.js')
  .argument('[suites...]', `any of ${[...files.keys()].join(', ')}; all by default`)
  .option('--peer <name=command {n}>', 'a program that prints the total for size {n}; repeatable', addPeer)
  .option('--sizes <list>', 'the sizes to count', (text) => text.split(',').map(Number), [15, 16, 17, 18, 19])
  .option('--blocked <folder>', 'CSPLib blocked-queens boards (*.param) with their verdicts.tsv')
  .option('--regions <folder>', 'No touching boards as letter grids, with their counts.tsv')
  .option('--minisat <program>', 'MiniSat, to compare on the blocked boards')
  .option('--diagonals <folder>', 'CSPLib excluded-diagonals boards, as grids, with their verdicts.tsv')
  .option('--diagonals-peer <command {file}>', 'a program to compare on them; {file} is the name of each')
  .parse();
const names = program.args.length > 0 ? program.args : [...files.keys()];
const unknown = names.find((name) => !files.has(name));
if (unknown) program.error(`There is no suite called "${unknown}".`, { exitCode: 2 });

/** Bundled code still finds its files from where its source is. */
const sourceLocations = {
  name: 'source-locations',
  transform: (code, id) =>
    code
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href))
      .replaceAll('import.meta.dirname', JSON.stringify(parse(id).dir)),
};

await buildApp({ logLevel: 'error' });
// Suites are bundled as the app is. A module loader would slow every call from one file to another.
await build({
  ...sharedConfig,
  plugins: [...sharedConfig.plugins, sourceLocations],
  configFile: false,
  logLevel: 'error',
  build: {
    ssr: true,
    outDir: BUNDLES,
    rolldownOptions: {
      input: Object.fromEntries(names.map((name) => [name, files.get(name)])),
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});

// Loading extra certificates slows every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|');
for (const name of names) {
  const { default: suite } = await import(pathToFileURL(join(BUNDLES, `${name}.mjs`)).href);
  for await (const { work, measured, target = '', met } of suite(program.opts())) {
    const cells = [work, measured, target, met === undefined ? '' : met ? 'yes' : '**no**'];
    console.log(`| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`);
  }
}
