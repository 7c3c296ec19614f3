import { isEmpty } from '../board/position';
import type { Action, Algorithm } from '../solver/textbook/search';
import type { Frame } from './frame';
import type { Subject } from './trail';

/** `closed` is a rejection by the starting position. */
type Cue = Action | 'start' | 'closed';

export interface CodeLine {
  readonly text: string;
  readonly cue?: Cue;
}

const ROW_BY_ROW: readonly CodeLine[] = [
  { text: 'solve(r):', cue: 'start' },
  { text: '  if r = n: record a solution; return', cue: 'solution' },
  { text: '  for c in 0 … n−1:' },
  { text: '    if the start rules out (r,c): skip', cue: 'closed' },
];

const PSEUDOCODE: Record<Algorithm, readonly CodeLine[]> = {
  scan: [
    ...ROW_BY_ROW,
    { text: '    for each queen (i,j) placed:' },
    { text: '      if j = c or r−i = |c−j|: skip c', cue: 'reject' },
    { text: '    place a queen on (r,c)', cue: 'place' },
    { text: '    solve(r + 1)' },
    { text: '    remove her again', cue: 'backtrack' },
  ],
  sets: [
    ...ROW_BY_ROW,
    { text: '    if c, r−c or r+c is taken: skip', cue: 'reject' },
    { text: '    take c, r−c and r+c', cue: 'place' },
    { text: '    solve(r + 1)' },
    { text: '    give them back', cue: 'backtrack' },
  ],
  bitmask: [
    { text: 'solve(r, cols, ld, rd):', cue: 'start' },
    { text: '  if r = n: record a solution; return', cue: 'solution' },
    { text: '  free = ~(cols | ld | rd) & mask' },
    { text: '  drop the bits that the start rules out', cue: 'closed' },
    { text: '  while free ≠ 0:', cue: 'backtrack' },
    { text: '    p = free & −free; free = free ^ p', cue: 'place' },
    { text: '    solve(r + 1, cols | p,' },
    { text: '      (ld | p) << 1, (rd | p) >> 1)' },
  ],
};

/** An empty board rules nothing out, so it does without that line. */
export function pseudocodeOf({ algorithm, position }: Subject): CodeLine[] {
  return PSEUDOCODE[algorithm].filter(({ cue }) => cue !== 'closed' || !isEmpty(position));
}

/** By the extensions of the files in `programs/`. */
export const LANGUAGES = ['py', 'java', 'cpp', 'js'] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language | 'pseudo', string> = {
  pseudo: 'Pseudocode',
  py: 'Python',
  java: 'Java',
  cpp: 'C++',
  js: 'JavaScript',
};

/** In a program's file, a last comment such as `// @place` gives a line its cue. Nobody is shown it. */
export function parseProgram(source: string): CodeLine[] {
  return source
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [text, cue] = line.split(/ +(?:#|\/\/) @/) as [string, Cue?];
      return { text, cue };
    });
}

export function codeText(code: readonly CodeLine[]): string {
  return code.map(({ text }) => `${text}\n`).join('');
}

/** The cue of the lines to light. A program knows of no starting position, so there every rejection is alike. */
export function cueOf(code: readonly CodeLine[], { action, rejection }: Frame): Cue {
  const closed = rejection && rejection.cause !== 'attacked' && code.some(({ cue }) => cue === 'closed');
  return closed ? 'closed' : (action ?? 'start');
}
