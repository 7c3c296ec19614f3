import { upgradeCount, upgradeGame, upgradePreferences } from './to-format-3';

// What users stored with a released version opens in every later one. Each step has a fixture in the tests.

type Fields = Record<string, unknown>;

/**
 * Turns the data of each kind of file that has changed into that of the next format, for the schema to judge.
 * A kind is named for its file or subfolder in the data folder, so a `.queens` file is one of `games`.
 * A file that holds a list is migrated item by item.
 */
type Step = Partial<Record<string, (data: Fields) => Fields>>;

/** The step from format 1 comes first. Add one whenever an older version would misread what is stored. */
const STEPS: readonly Step[] = [
  // The Learn view became Algorithms. Fields that are new have defaults, so an old board or record is Classic.
  { preferences: (data) => (data.view === 'learn' ? { ...data, view: 'algorithms' } : data) },
  { games: upgradeGame, preferences: upgradePreferences, counts: upgradeCount },
];

export const FORMAT_VERSION = STEPS.length + 1;

export function migrate(data: unknown, kind: string, version: number): unknown {
  const steps = STEPS.slice(version - 1);
  const one = (item: unknown): unknown =>
    typeof item === 'object' && item
      ? steps.reduce((older, step) => step[kind]?.(older) ?? older, item as Fields)
      : item;
  return Array.isArray(data) ? data.map(one) : one(data);
}
