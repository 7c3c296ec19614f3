import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The built command: `npm run build` makes it. */
export const CLI = fileURLToPath(new URL('../../out/main/cli.cjs', import.meta.url));

/** The built worker, for `Workers`. */
export const WORKER = fileURLToPath(new URL('../../out/main/worker.cjs', import.meta.url));

/** Runs `queenside ...args` to its end. `options` go to `spawnSync`: `input` is standard input. */
export function queenside(args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [CLI, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (status === null) throw error ?? new Error(`queenside was killed: ${stderr}`);
  return { status, stdout, stderr };
}

/** Starts `queenside ...args`, for tests that talk to it while it runs. */
export const startQueenside = (args, options = {}) =>
  spawn(process.execPath, [CLI, ...args.map(String)], options);
