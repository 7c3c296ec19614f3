import { spawnSync } from 'node:child_process';

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * fraction) - 1)];

export const median = (values) => percentile(values, 0.5);

export const repeat = (times, measure) => Array.from({ length: times }, (_, at) => measure(at));

/** Three significant digits. */
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** A row for a figure with a ceiling. */
export const atMost = (work, value, limit, unit = 'ms') => ({
  work,
  measured: `${figure(value)} ${unit}`,
  target: `at most ${figure(limit)} ${unit}`,
  met: value <= limit,
});

/** A row for our time against another's, both in milliseconds. `least` is the ratio to reach, if any. */
export const asFast = (work, ours, theirs, least) => ({
  work,
  measured: `${figure(theirs / ours)}× (${figure(ours)} ms against ${figure(theirs)} ms)`,
  ...(least && { target: `at least ${least}×`, met: theirs / ours >= least }),
});

/** A row for a list of checks, each true or false. */
export const allRight = (work, checks) => ({
  work,
  measured: `${checks.filter(Boolean).length} of ${checks.length} right`,
  target: 'all',
  met: checks.every(Boolean),
});

/** Milliseconds by the clock. */
export function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** A command line for `runTimed`, with every word quoted. */
export const commandLine = (...words) => words.map((word) => `"${word}"`).join(' ');

/**
 * Runs a command line, and gives its output and its `cpu` and `wall` milliseconds. Node cannot read a
 * child's CPU time, so bash reports it; on Windows the clock stands in.
 */
export function runTimed(command) {
  const options = { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, LC_ALL: 'C' } };
  const windows = process.platform === 'win32';
  const started = performance.now();
  const { stdout, stderr, error } = windows
    ? spawnSync(command, { ...options, shell: true })
    : spawnSync('bash', ['-c', `${command}\ntimes >&2`], options);
  const wall = performance.now() - started;
  if (error) throw error;
  if (windows) return { stdout, stderr, wall, cpu: wall };
  const [user, system] = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .map(([, minutes, seconds]) => (Number(minutes) * 60 + Number(seconds)) * 1000);
  return { stdout, stderr, wall, cpu: user + system };
}
