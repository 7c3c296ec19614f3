import { describe, expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf } from '../../../support/reading';

// The examples in the readers' comments are run as they stand, so that none goes stale.

const SOURCES = import.meta.glob('@shared/notation/readers/**/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const GOOD = 'Good: c8 e7 b6 h5 a4 g3 d2 f1';
const BOARD = drawn(
  '..Q.....',
  '....Q...',
  '.Q......',
  '.......Q',
  'Q.......',
  '......Q.',
  '...Q....',
  '.....Q..',
);

const VERDICTS = {
  'Accepts as two': (text) => expect(boardsIn(text)).toHaveLength(2),
  'Accepts as three': (text) => expect(boardsIn(text)).toHaveLength(3),
  Accepts: (text) => expect(boardsIn(text)).toHaveLength(1),
  Refuses: (text) => expect(refusalOf(`${GOOD}\n\n${text}`)).toMatch(/^Line \d+: /),
  Skips: (text) => expect(positionsIn([text, GOOD, text].join('\n\n'))).toEqual([BOARD]),
};

const VERDICT = new RegExp(`(${Object.keys(VERDICTS).join('|')}):`);

/** Each verdict in a comment, with each text in backticks that follows it. */
function examplesIn(comment) {
  const [, ...parts] = comment.replace(/\n\s*\*/g, '').split(VERDICT);
  return parts.flatMap((part, at) =>
    at % 2 === 0 ? Array.from(parts[at + 1].matchAll(/`([^`]+)`/g), ([, text]) => [part, text]) : [],
  );
}

const rules = Object.entries(SOURCES).flatMap(([path, source]) =>
  Array.from(source.matchAll(/\/\*\*([^]*?)\*\/\s*(?:export )?(?:function\*? |const )?(\w*)/g))
    .map(([, comment, name]) => [`${path.split('readers/')[1]}: ${name}`, examplesIn(comment)])
    .filter(([, examples]) => examples.length > 0),
);

test('every form has examples', () => {
  const forms = Object.keys(SOURCES).flatMap((path) => path.match(/(?:forms|boards)\/.*/) ?? []);
  expect(forms).toContain('forms/grid/grid.ts');
  expect(forms.filter((form) => !rules.some(([name]) => name.startsWith(form)))).toEqual([]);
});

describe.each(rules)('%s', (_, examples) => {
  test('has examples on both sides of the rule', () => {
    const verdicts = examples.map(([verdict]) => verdict).join();
    expect(verdicts).toMatch(/Refuses|Skips/);
    expect(verdicts).toMatch(/Accepts|Refuses.*Skips/);
  });

  test.each(examples)('%s %s', (verdict, text) => {
    VERDICTS[verdict](text.replaceAll('⏎', '\n').replaceAll('⇥', '\t'));
  });
});
