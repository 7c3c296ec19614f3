import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, runtime } from '../support/app';
import { startPlainly } from '../support/attach';
import { expect, test } from '../support/e2e';
import { readLog } from '../support/log';

/** The app and the command, in a package's folder. */
const LAYOUTS = {
  linux: ['queenside-app', 'queenside'],
  win32: ['Queenside.exe', 'bin/queenside.cmd'],
  darwin: ['Queenside.app/Contents/MacOS/Queenside', 'Queenside.app/Contents/Resources/bin/queenside'],
};

/** Builds the deb and unpacks it, or where there are no debs builds the bare app. Gives the app's folder. */
function unpack(folder) {
  const target = existsSync('/usr/bin/dpkg-deb') ? 'deb' : 'dir';
  const dist = join(folder, 'dist');
  const options = [`-c.directories.output=${dist}`, '-c.deb.compression=gz'];
  execFileSync(process.execPath, ['scripts/run.js', 'package', target, ...options]);
  const built = (pattern) =>
    join(
      dist,
      readdirSync(dist).find((name) => pattern.test(name)),
    );
  if (target === 'dir') return built(/unpacked$|^mac/);
  expect(String(execFileSync('dpkg-deb', ['--field', built(/\.deb$/), 'Depends']))).toMatch(
    /libgbm1.*libasound2/,
  );
  execFileSync('dpkg-deb', ['--extract', built(/\.deb$/), join(folder, 'root')]);
  const entry = readFileSync(join(folder, 'root/usr/share/applications/queenside.desktop'), 'utf8');
  expect(entry).toMatch(/^Exec=\S+queenside %f$/m);
  return join(folder, 'root/opt/Queenside');
}

/** Root cannot have the sandbox, so the game is played as nobody, wherever that user can have it. */
function withSandbox(folder) {
  const nobody = { uid: 65534, gid: 65534 };
  if (process.getuid?.() !== 0 || spawnSync('unshare', ['-Ur', 'true'], nobody).status !== 0) return {};
  chmodSync(folder, 0o777);
  const flags = runtime().flags.filter((flag) => flag !== '--no-sandbox');
  return { ...nobody, flags, cwd: folder, env: { ...process.env, HOME: folder, XDG_CACHE_HOME: folder } };
}

test('a package offers the commands, plays a game, hints, counts and keeps a log', async ({
  folder,
  expectPageError,
}) => {
  test.setTimeout(600_000);
  const home = unpack(folder);
  const [executable, command] = LAYOUTS[process.platform].map((name) => join(home, name));

  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const queenside = (args) => execSync(`"${command}" ${args} 2>&1`, { env, encoding: 'utf8' });
  expect(queenside('--help')).toContain('solve');
  expect(queenside('count 14 --threads 2').trim()).toBe('365596');

  // The fuses shut out the Node inspector, so this drives the page alone.
  const game = startPlainly(executable, [`--user-data-dir=${join(folder, 'data')}`], withSandbox(folder));
  try {
    const app = new App(undefined, await game.attach());
    await app.setSize(6);
    await app.click('b6');
    await app.followHints();
    await expect(app.card('Result')).toContainText('No. 1 of 4');
    await app.show('Solutions');
    await app.setSize(14);
    await expect(app.page.getByText('365,596').first()).toBeVisible();
    expectPageError('A mishap');
    await app.page.evaluate(() => console.error('A mishap'));
    await expect.poll(() => readLog(join(folder, 'data'))).toContain('A mishap');
  } finally {
    await game.stop();
  }
});
