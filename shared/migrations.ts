// What users stored with a released version opens in every later one. Each step has a fixture in the tests.

type Fields = Record<string, unknown>;

/** Turns a file's data into that of the next format. The schema then judges the result. */
type Migration = (data: Fields) => Fields;

/** The step from format 1 comes first. Add one whenever an older version would misread what is stored. */
const MIGRATIONS: readonly Migration[] = [
  // The Learn view became Algorithms. Positions may have regions, and those without are Classic.
  (data) => (data.view === 'learn' ? { ...data, view: 'algorithms' } : data),
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(data: unknown, version: number): unknown {
  if (typeof data !== 'object' || data === null) return data;
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), data as Fields);
}
