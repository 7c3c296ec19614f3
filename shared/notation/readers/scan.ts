import { groupDigits } from '../../words';
import { MAX_IDS } from '../limit';
import { rejectDamage } from './damage';
import { TITLE_ID, withinPuzzle } from './forms/id';
import type { Match } from './match';
import { Misread } from './misread';
import { matchAt } from './rules';
import { sizeInLabel, sizeInTitle, titleOfLine, titleOfLabel } from './text/label';
import { following, leave, type Line } from './text/line';
import { firstLineOf } from './text/unfold';

const TOO_MANY_IDS = `This text has more puzzle IDs than the limit, ${groupDigits(MAX_IDS)}.`;

/** A board that is not yet read, and the words that go with it. */
type Found = Pick<Match, 'read'> & Pick<Line, 'number' | 'label'> & { readonly title?: string };

/** Goes down the text. A board is expected to have the size that is stated, or that of the one before. */
export function* scan(text: string, expectsAnySize: boolean): Generator<Found> {
  let title: string | undefined;
  let before: { readonly first: Line; readonly last: Line; readonly size: number } | undefined;
  for (let line = firstLineOf(text), ids = 0; line; line = leave(line)) {
    const statedSize = sizeInLabel(line.label) || sizeInTitle(title);
    const expects = (size: number): boolean => expectsAnySize || size === statedSize || size === before?.size;
    const own = matchAt(line, { statedSize, title }, expects);
    if (!own) {
      rejectDamage(line, before?.first);
      // What follows a board on its own line is no title for the next.
      if (!line.isGap && line.number !== before?.last.number) title = titleOfLine(line.text) ?? title;
      continue;
    }
    if (own.form === 'id' && ++ids > MAX_IDS) throw new Misread(TOO_MANY_IDS, line.number);
    const match: Match = underId(line, own) ?? own;
    // A label on each line, such as `Row 1:`, names the line and not the board.
    const label = line !== match.last && match.last.label ? '' : line.label;
    title = (match === own ? titleOfLabel(label) : titleOfLine(line.text.replace(TITLE_ID, ''))) ?? title;
    yield { read: match.read, number: line.number, label, title };
    [line, title, before] = [match.last, undefined, { first: line, last: match.last, size: match.size }];
  }
}

/**
 * A title that ends with an ID, as `puzzle` prints it, names the puzzle of a board of its size below.
 * Accepts: `Easy (qs-z2fxu9jhqyx9)⏎2 4 6 1 3 5`. Accepts as two: `Easy (qs-z2fxu9jhqyx9)⏎2 4 1 3`.
 * Refuses: `Easy (qs-z2fxu9jhqyx)⏎2 4 6 1 3 5`.
 */
function underId(title: Line, id: Match): Match | undefined {
  const first = id.form === 'id' && TITLE_ID.test(title.text) ? following(title) : undefined;
  const below = first && matchAt(first, { statedSize: id.size }, (size) => size === id.size);
  if (below?.size !== id.size || below.form === 'id') return undefined;
  return { ...below, read: () => withinPuzzle(id.read().readings[0].position, below.read()) };
}
