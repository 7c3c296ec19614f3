import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as promises from 'node:fs/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { tidy } from '../../../../electron/storage/store';
import { useDataFolder } from '../../../support/store';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});
const { rename } = await vi.importActual('node:fs/promises');

const { open, file } = useDataFolder();
const { signal } = new AbortController();

beforeEach(() => {
  promises.rename.mockReset();
  mkdirSync(file('out'));
  writeFileSync(file('out/all.txt'), 'old');
});

const save = () =>
  open().saves.replace(file('out/all.txt'), signal, (draft) => promises.writeFile(draft, 'new'));
const refuse = () => Promise.reject(Object.assign(new Error('busy'), { code: 'EBUSY' }));
const contents = () =>
  Object.fromEntries(
    readdirSync(file('out')).map((name) => [name, readFileSync(file(`out/${name}`), 'utf8')]),
  );

test('the next launch deletes the draft of an export that was killed', async () => {
  await new Promise((killed) => open().saves.replace(file('out/all.txt'), signal, () => new Promise(killed)));
  expect(Object.keys(contents())).toEqual(['all.txt', expect.stringMatching(/\.part$/)]);
  await tidy(open());
  expect(contents()).toEqual({ 'all.txt': 'old' });
});

test('a note that names any other file deletes nothing', async () => {
  writeFileSync(file('drafts.json'), JSON.stringify({ queenside: 2, data: [file('out/all.txt')] }));
  await tidy(open());
  expect(contents()).toEqual({ 'all.txt': 'old' });
});

test('a rename that is refused for a moment is tried again', async () => {
  promises.rename.mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  await save();
  expect(contents()).toEqual({ 'all.txt': 'new' });
});

test('a file that cannot be replaced gets a neighbour, which the message names', async () => {
  promises.rename.mockImplementation((from, to) => (to.endsWith('all.txt') ? refuse() : rename(from, to)));
  await expect(save()).rejects.toThrow(/another program.*“all \(2\)\.txt”/);
  expect(contents()).toEqual({ 'all.txt': 'old', 'all (2).txt': 'new' });
});

test('a finished draft that cannot be renamed at all is kept, by the next launch too', async () => {
  promises.rename.mockImplementation(refuse);
  const { message } = await save().catch((error) => error);
  await tidy(open());
  expect(contents()).toEqual({ 'all.txt': 'old', [/“(.+)”/.exec(message)[1]]: 'new' });
});
