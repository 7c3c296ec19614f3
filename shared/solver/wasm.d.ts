/** The exports of `kernel/kernel.as.ts`, which the build compiles to WebAssembly. */
declare module '*/kernel.as.ts?wasm' {
  export default function instantiate(imports: { 'kernel.as': { found(key: number): void } }): {
    memory: { buffer: ArrayBuffer };
    ATTACKS: { value: number };
    ROWS: { value: number };
    VISITS: { value: number };
    loadAttacks(size: number): void;
    search(freeRows: number, freeColumns: number, task: number, enough: number): number;
    rowIn(slot: number): number;
    lastTries(): number;
  };
}
