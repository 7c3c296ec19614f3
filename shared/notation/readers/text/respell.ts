/**
 * What editors, terminals, word processors, R and NumPy slip into a text, and what was meant. Blank
 * headers become blank lines, and no line moves.
 * Accepts: `[“.Q”, “..”]`, `[np.int64(1), np.int64(0)]`, `x1 = 2.0⏎x2 = 3.0⏎x3 = 1.0`, `1`,
 * `| | |⏎|-|-|⏎| |Q|⏎| | |`, `[,1] [,2]⏎[1,] . Q⏎[2,] . .`.
 * Refuses: `[np.int64(1), np.nan, 0, 2]`.
 */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\r\n?/g, '\n'],
  // eslint-disable-next-line no-control-regex -- A terminal's colours start with Escape.
  [/\u200b|\ufe0e|\ufe0f|\ufeff|\u001b\[[\d;?]*[A-Za-z]/g, ''],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, '-'],
  [/[│┃║]/g, '|'],
  [/…/g, '...'],
  [/\\u265[5b]/gi, 'Q'],
  [/^ *\[(\d+),\] |\[,(\d+)\]/gm, '$1$2 '],
  [/\b(?:np|numpy)\.(?:\w{3,9}\(([^()[\]\n]{1,40})\)|(True|False)_)/g, '$1$2'],
  [/(= ?\d\d?)\.0+\b/g, '$1'],
  // Only as the whole text is a lone 1 a queen, and not a count.
  [/^(\s*)1\s*$/, '$1Q'],
  // A Markdown table must have a header, which people leave blank.
  [/^[| ]+(?=\n *\|[:| ]*-.*\n.*\n *\|[^-\n]*$)/gm, ''],
];

export function respell(text: string): string {
  return RESPELLINGS.reduce((soFar, [from, to]) => soFar.replace(from, to), text);
}
