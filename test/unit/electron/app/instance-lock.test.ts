import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InstanceLock } from '../../../../electron/app/instance-lock';

const app = vi.hoisted(() => ({ getPath: vi.fn(), requestSingleInstanceLock: vi.fn() }));
vi.mock('electron', () => ({ app }));

let root, lock;

beforeEach(() => {
  vi.useFakeTimers();
  root = mkdtempSync(join(tmpdir(), 'queenside-'));
  writeFileSync(join(root, 'disk'), 'in the way');
  app.getPath.mockReturnValue(join(root, 'disk/data'));
  app.requestSingleInstanceLock.mockReset().mockReturnValue(false);
  lock = new InstanceLock();
});
afterEach(() => rmSync(root, { recursive: true }));

const mendDisk = () => rmSync(join(root, 'disk'));

test('a launch gives way to a running app', () => {
  mendDisk();
  expect(lock.takeAtLaunch()).toBe(false);
});

test('on a bad disk play begins, and the lock is taken when it mends, with nothing waiting to be saved', () => {
  expect(lock.takeAtLaunch()).toBe(true);
  vi.advanceTimersByTime(5000);
  mendDisk();
  app.requestSingleInstanceLock.mockReturnValueOnce(true);
  vi.advanceTimersByTime(1000);
  expect(app.requestSingleInstanceLock).toHaveBeenCalledTimes(2);
  expect(() => lock.claim()).not.toThrow();
});

test('an app that another beats to the lock never writes, even after that one quits', () => {
  lock.takeAtLaunch();
  mendDisk();
  expect(() => lock.claim()).toThrow('another Queenside');
  app.requestSingleInstanceLock.mockReturnValue(true);
  vi.advanceTimersByTime(5000);
  expect(() => lock.claim()).toThrow('another Queenside');
});
