#!/usr/bin/env node
// Stands in for fpm, which electron-builder fetches from GitHub: hands the same arguments to dpkg-deb.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const options = {};
const files = [];
for (const args = process.argv.slice(2); args.length > 0;) {
  const word = args.shift();
  if (!word.startsWith('-')) files.push(word.split('='));
  else if (word !== '--force') (options[word] ??= []).push(args.shift());
}

const FIELDS = {
  Package: '--name',
  Version: '--version',
  Architecture: '--architecture',
  Maintainer: '--maintainer',
  Section: '--category',
  Priority: '--deb-priority',
  Depends: '-d',
  Description: '--description',
};

const root = mkdtempSync(join(tmpdir(), 'queenside-deb-'));
try {
  chmodSync(root, 0o755);
  mkdirSync(join(root, 'DEBIAN'));
  const control = Object.entries(FIELDS).map(
    ([field, option]) => `${field}: ${options[option].join(', ')}\n`,
  );
  writeFileSync(join(root, 'DEBIAN/control'), control.join(''));
  files.push(
    [...options['--after-install'], 'DEBIAN/postinst'],
    [...options['--after-remove'], 'DEBIAN/postrm'],
  );
  for (const [from, to] of files) cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true });
  for (const script of ['postinst', 'postrm']) chmodSync(join(root, 'DEBIAN', script), 0o755);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', root, ...options['--package']]);
} finally {
  rmSync(root, { recursive: true });
}
