// Runs the programs that Algorithms shows, as its Copy button gives them. It needs python3, java 17 and g++.

import { codeText, LANGUAGES, parseProgram, type Language } from '@shared/algorithms/code';
import { ALGORITHMS } from '@shared/solver/textbook/search';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** By size: the total, from OEIS A000170, and the first solution, from A141843. */
const KNOWN: readonly [size: number, total: number, first?: string][] = [
  [1, 1, '0'],
  [3, 0],
  [4, 2, '1 3 0 2'],
  [8, 92, '0 4 7 5 2 6 1 3'],
];

const run = (...[command, ...args]: string[]): string => execFileSync(command, args, { encoding: 'utf8' });

/** Each gives the command that runs a source file. */
const PREPARE: Record<Language, (file: string) => string[]> = {
  py: (file) => ['python3', file],
  java: (file) => ['java', file],
  cpp(file) {
    run('g++', '-std=c++17', '-Wall', '-Wextra', '-Werror', file, '-o', `${file}.out`);
    return [`${file}.out`];
  },
  js: (file) => [process.execPath, file],
};

function isPeaceful(line: string, size: number): boolean {
  const columns = line.split(' ').map(Number);
  const lanes = [0, 1, -1].map((slope) => new Set(columns.map((col, row) => col + slope * row)));
  return lanes.every((lane) => lane.size === size) && columns.every((col) => col >= 0 && col < size);
}

function check(command: string[], name: string): void {
  for (const [size, total, first] of KNOWN) {
    const lines = run(...command, String(size))
      .trimEnd()
      .split(/\r?\n/);
    const last = lines.pop();
    const right = new Set(lines.filter((line) => isPeaceful(line, size))).size;
    if (last !== `${total} solutions` || lines.length !== total || right !== total || lines[0] !== first) {
      throw new Error(
        `${name} is wrong for size ${size}: ${right} right of ${lines.length}, and "${String(last)}".`,
      );
    }
  }
}

/** The arguments name the languages to run, by extension. With none, it runs all four. */
export default function runPrograms(wanted: string[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  try {
    for (const language of LANGUAGES.filter((each) => wanted.length === 0 || wanted.includes(each))) {
      for (const name of ALGORITHMS.map((algorithm) => `${algorithm}.${language}`)) {
        const source = readFileSync(join('shared/algorithms/programs', name), 'utf8');
        writeFileSync(join(folder, name), codeText(parseProgram(source)));
        check(PREPARE[language](join(folder, name)), name);
        console.log(`${name} is right.`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
