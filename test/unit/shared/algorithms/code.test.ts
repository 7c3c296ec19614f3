import { cueOf, LANGUAGES, parseProgram, pseudocodeOf, codeText } from '@shared/algorithms/code';
import { allFrames } from '@shared/algorithms/run';
import { ALGORITHMS } from '@shared/solver/textbook/search';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { oracleSolutions } from '../../../support/oracle';

const program = (name) => parseProgram(readFileSync(`shared/algorithms/programs/${name}`, 'utf8'));

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test.each([3, 7])('in JavaScript, as it is copied, prints the solutions of size %i', (size) => {
    const input = codeText(program(`${algorithm}.js`));
    const expected = oracleSolutions({ size }).map((columns) => `${columns.join(' ')}\n`);
    expect(execFileSync(process.execPath, ['-', String(size)], { input, encoding: 'utf8' })).toBe(
      `${expected.join('')}${expected.length} solutions\n`,
    );
  });

  test('has a line to light at every step, in every language, and shows no mark', () => {
    const subject = { algorithm, position: drawn('#...', '....', '....', '....') };
    for (const code of [pseudocodeOf(subject), ...LANGUAGES.map((each) => program(`${algorithm}.${each}`))]) {
      const cues = code.map(({ cue }) => cue);
      for (const frame of [{}, ...allFrames(subject)]) expect(cues).toContain(cueOf(code, frame) ?? 'none');
      expect(codeText(code)).not.toContain('@');
    }
  });
});
