import { FLOORS } from './floors';
import type { Import } from './import-graph';

/** An import, seen from the deepest folder that holds both files: one of its entries uses another. */
interface Use extends Import {
  readonly user: string;
  readonly used: string;
}

/** A sentence for each import that goes against the floors, and for each cycle among the others. */
export function importFaults(imports: readonly Import[]): string[] {
  const misplaced = imports.flatMap((each) => floorFault(each) ?? []);
  return [...misplaced, ...cycles(imports.filter((each) => !floorFault(each)).map(useOf))];
}

function floorFault({ from, to }: Import): string | undefined {
  const [top] = from.split('/');
  const folder = to.startsWith(`${top}/`) ? top : '.';
  if (!FLOORS[folder]) return undefined;
  const [user, used] = [placeOf(from, folder), placeOf(to, folder)];
  if (!user || !used) return `${user ? to : from} is on no floor. Add its folder to scripts/lint/floors.ts.`;
  if (user.part === used.part || user.floor < used.floor) return undefined;
  return `${from} imports ${to}, but ${used.part} is not on a floor below ${user.part}.`;
}

function placeOf(path: string, folder: string): { part: string; floor: number } | undefined {
  const [entry, inner] = path.split('/').slice(folder === '.' ? 0 : 1);
  for (const [floor, parts] of (FLOORS[folder] ?? []).entries()) {
    if (parts.includes(entry)) return { part: entry, floor };
    if (parts.includes(`${entry}/*`)) return { part: `${entry}/${inner}`, floor };
  }
  return undefined;
}

function useOf({ from, to }: Import): Use {
  const [source, target] = [from.split('/'), to.split('/')];
  const depth = source.findIndex((name, at) => name !== target[at]) + 1 || source.length;
  return { from, to, user: source.slice(0, depth).join('/'), used: target.slice(0, depth).join('/') };
}

/** A cycle among files is also one among the entries of the deepest folder that holds them all. */
function cycles(uses: readonly Use[]): string[] {
  const found: string[] = [];
  const visited = new Set<string>();
  const visit = (entry: string, trail: readonly Use[]): void => {
    const start = trail.findIndex(({ user }) => user === entry);
    if (start >= 0) found.push(describe(trail.slice(start)));
    if (visited.has(entry)) return;
    visited.add(entry);
    const next = new Map(uses.filter(({ user }) => user === entry).map((use) => [use.used, use]));
    for (const use of next.values()) visit(use.used, [...trail, use]);
  };
  for (const { user } of uses) visit(user, []);
  return found;
}

function describe(cycle: readonly Use[]): string {
  const entries = [...cycle, cycle[0]].map(({ user }) => user).join(' → ');
  return [`A cycle: ${entries}`, ...cycle.map(({ from, to }) => `  ${from} imports ${to}`)].join('\n');
}
