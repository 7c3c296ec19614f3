/** The exports of `kernel/kernel.as.ts`, which the build compiles to WebAssembly. */
declare module '*/kernel.as.ts?wasm' {
  type Constants = Record<'ATTACKS' | 'ROWS' | 'KEYS' | 'VISITS' | 'MOST_LISTED', { value: number }>;

  export default function instantiate(): Constants & {
    memory: { buffer: ArrayBuffer };
    loadAttacks(size: number): void;
    search(freeRows: number, freeColumns: number, task: number, enough: number): number;
    rowIn(slot: number): number;
    lastTries(): number;
  };
}
