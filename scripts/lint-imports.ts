import { join } from 'node:path';
import { importFaults } from './lint/import-faults';
import { readImports } from './lint/import-graph';

/** The half of `npm run lint` that enforces the floors and forbids cycles. */
export default function lintImports(): number {
  const root = join(import.meta.dirname, '..');
  const faults = importFaults(readImports(root, ['shared', 'electron', 'renderer', 'scripts']));
  for (const fault of faults) console.error(fault);
  return faults.length > 0 ? 1 : 0;
}
