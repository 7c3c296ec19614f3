import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { queenside } from '../../../support/cli';

test.runIf(process.platform === 'linux')(
  'the game is told why its sandbox is off, unless the player chose that',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'electron'), '#!/bin/sh\necho "$QUEENSIDE_SANDBOX_WARNING"', { mode: 0o755 });
    // A system that denies user namespaces.
    writeFileSync(join(folder, 'unshare'), '#!/bin/sh\nexit 1', { mode: 0o755 });
    const env = { PATH: folder, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder };
    expect(queenside([], { env }).stdout).toMatch(/sandbox is off.*turn it on/);
    expect(queenside(['--no-sandbox'], { env }).stdout).toBe('\n');
  },
);
