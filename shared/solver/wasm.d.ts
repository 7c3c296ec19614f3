/** The exports of `kernel/kernel.as.ts`, which the build compiles to WebAssembly. */
declare module '*/kernel.as.ts?wasm' {
  export default function instantiate(imports: { 'kernel.as': { found(key: number): void } }): {
    addRow(row: number, mask: number): void;
    count(freeColumns: number, list: boolean): number;
    lastSteps(): number;
  };
}
