/** The exports of `kernel/kernel.as.ts`, which the build compiles to WebAssembly. */
declare module '*/kernel.as.ts?wasm' {
  export default function instantiate(): {
    addRow(row: number, mask: number): void;
    count(freeColumns: number): number;
    lastSteps(): number;
  };
}
