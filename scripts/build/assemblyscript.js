import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SUFFIX = '?wasm';
const FLAGS =
  '--outFile out.wasm -O3 --noAssert --uncheckedBehavior always --use abort= --enable simd,relaxed-simd --runtime stub';
const NO_SIMD =
  'The solver needs a processor with SSE4.1, and this one lacks it. In a virtual machine, choose a newer processor type.';

/** `import instantiate from './x.as.ts?wasm'` compiles AssemblyScript; `instantiate()` runs it. */
export const assemblyScript = {
  name: 'assemblyscript',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(`.as.ts${SUFFIX}`)) return;
    const file = id.slice(0, -SUFFIX.length);
    // It may import the files beside it.
    for (const name of readdirSync(dirname(file))) this.addWatchFile(join(dirname(file), name));

    // The compiler takes a while to load, and most test runs never need it.
    const { main } = await import('assemblyscript/asc');
    let bytes;
    const writeFile = (_name, contents) => (bytes = contents);
    const { error, stderr } = await main([file, ...FLAGS.split(' ')], { writeFile });
    if (error) this.error(`${error.message}\n${stderr.toString()}`);
    // Node 20 has relaxed SIMD only behind a flag. From V8 11.4 on it needs none.
    return `export default () => {
      if (parseInt(process.versions.v8) < 12) {
        process.getBuiltinModule('v8').setFlagsFromString('--experimental-wasm-relaxed-simd');
      }
      const bytes = new Uint8Array([${bytes.join()}]);
      if (!WebAssembly.validate(bytes)) throw new Error(${JSON.stringify(NO_SIMD)});
      return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    };`;
  },
};
