import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseAppArguments } from '../../../../electron/launch/arguments';

const file = resolve('my game é.queens');

test.each([
  [['--no-sandbox', 'my game é.queens'], { file }],
  [[pathToFileURL(file).href], { file }],
  [['--user-data-dir', 'data'], { userDataDir: resolve('data') }],
  [['--user-data-dir=data', '--lang=fr', file], { file, userDataDir: resolve('data') }],
])('%j is understood', (args, meaning) => {
  expect(parseAppArguments(args)).toEqual(meaning);
  expect(parseAppArguments(['.', ...args], { unpackaged: true })).toEqual(meaning);
});
