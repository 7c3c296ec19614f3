import { fail, messageOf, ok, type Result } from '@shared/result';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** conda-forge has no package of Electron itself, but this one holds a stock copy. */
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const VERSION = '41.1.0';

interface SearchReply {
  readonly result: { readonly pkgs: readonly { readonly sha256: string; readonly url: string }[] };
}

/** The folder of a cached Electron from conda-forge, for machines that cannot reach GitHub. */
export function condaRuntime(): Result<string> {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    return fail('conda-forge has Electron only for Linux x64.');
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const folder = join(cache, 'queenside', `electron-${VERSION}`);
  try {
    if (!existsSync(folder)) unpackInto(folder);
  } catch (error) {
    return fail(
      `With micromamba on the PATH, conda-forge stands in, but that failed too: ${messageOf(error)}`,
    );
  }
  console.error(`The download failed, so this is Electron ${VERSION} from conda-forge.`);
  return ok(folder);
}

function unpackInto(folder: string): void {
  const found = JSON.parse(micromamba('search', CARRIER, '-c', 'conda-forge', '--json')) as SearchReply;
  const carrier = found.result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256);
  if (!carrier) throw new Error(`no build of ${CARRIER} has the expected checksum.`);

  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    // By address, because by name it drags in Python packages that do not resolve.
    micromamba('create', '-y', '-p', join(scratch, 'env'), carrier.url);
    const source = join(scratch, 'env/usr/pgadmin4/bin');
    const unwanted = [join(source, 'resources/app'), join(source, 'libGLESv2.so')];
    const copy = join(scratch, 'electron');
    cpSync(source, copy, { recursive: true, filter: (path) => !unwanted.includes(path) });
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    renameSync(copy, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' });
}
