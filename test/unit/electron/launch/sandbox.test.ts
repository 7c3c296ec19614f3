import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sandboxFlags } from '../../../../electron/launch/sandbox';

const { statSync, spawnSync } = vi.hoisted(() => ({ statSync: vi.fn(), spawnSync: vi.fn() }));
vi.mock('node:fs', () => ({ statSync }));
vi.mock('node:child_process', () => ({ spawnSync }));

beforeEach(() =>
  vi
    .spyOn(console, 'error')
    .mockReset()
    .mockImplementation(() => {}),
);
afterEach(() => vi.unstubAllGlobals());

function flagsWhere(
  { platform = 'linux', uid = 1000, env = {}, helper = { uid: 1000, mode: 0o755 }, unshare = { status: 1 } },
  gameEnv,
) {
  vi.stubGlobal('process', { ...process, platform, env, getuid: () => uid });
  statSync.mockReturnValue(helper);
  spawnSync.mockReturnValue(unshare);
  return sandboxFlags({ folder: 'dist' }, gameEnv);
}

test.each([
  ['user namespaces work', { unshare: { status: 0 } }],
  ['the helper runs as root', { helper: { uid: 0, mode: 0o4755 } }],
  ['nothing is known', { unshare: { error: new Error('ENOENT'), status: null } }],
  ['the system is not Linux', { platform: 'darwin', uid: 0 }],
])('the sandbox stays on where %s', (_, machine) => {
  expect(flagsWhere(machine)).toEqual([]);
  expect(console.error).not.toHaveBeenCalled();
});

test.each([
  [{}, /^.*sandbox is off.*chmod 4755 "dist.chrome-sandbox"$/],
  [{ helper: { uid: 1000, mode: 0o4755 } }, /chown root/],
  [{ env: { APPIMAGE: 'Queenside.AppImage' } }, /install the deb/],
  [{ uid: 0, unshare: { status: 0 } }, /ordinary user/],
])('where it cannot start (%j), one line says how to turn it on', (machine, advice) => {
  const gameEnv = {};
  expect(flagsWhere(machine, gameEnv)).toEqual(['--no-sandbox']);
  expect(gameEnv.QUEENSIDE_SANDBOX_WARNING).toMatch(advice);
  expect(console.error).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(advice));
});
