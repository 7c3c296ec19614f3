import { MAX_IDS } from '../limit';
import { noteUnread, type UnreadLines } from '../unread';
import { TITLE_ID, withinPuzzle } from './forms/id';
import type { Match } from './match';
import { Misread } from './misread';
import { matchAt } from './rules';
import { sizeInLabel, sizeInTitle, titleOfLabel, titleOfLine } from './text/label';
import { following, leave, type Line } from './text/line';
import { firstLineOf } from './text/unfold';

/** A title with three numbers could hide a board, so it is reported as well. */
const THREE_NUMBERS = /\d\D+\d+\D+\d/;

/** A board that is not yet read, and the words that go with it. */
export interface Found {
  readonly match: Match;
  readonly first: Line;
  readonly label: string;
  readonly title?: string;
  readonly statedSize: number;
}

/** Goes down the text, and offers each match to `take`, which says whether it is a board. */
export function scanText(text: string, unread: UnreadLines, take: (found: Found) => boolean): void {
  const skip = ({ number, text }: Line): void => noteUnread(unread.skipped, number, text);
  let title: string | undefined;
  /** The title's line, which is skipped after all unless a board takes the title. */
  let titleLine: Line | undefined;
  let before: Match | undefined;
  let lastOfBoard = 0;
  let lastDoubted = -1;
  for (let line = firstLineOf(text, unread), ids = 0; line; line = leave(line)) {
    const statedSize = sizeInLabel(line.label) || sizeInTitle(title);
    const own = line.index <= lastDoubted ? undefined : matchAt(line, { statedSize, title, before });
    if (own?.form === 'id' && ++ids > MAX_IDS) throw new Misread(['too-many-ids'], line.number);
    if (own || !line.isGap) before = own;
    if (own) {
      const match: Match = underId(line, own) ?? own;
      // A label on each line, such as `Row 1:`, names the line and not the board.
      const label = line !== match.last && match.last.label.trim() ? '' : line.label;
      const name = match === own ? titleOfLabel(label) : titleOfLine(line.text.replace(TITLE_ID, ''));
      if (take({ match, first: line, label, title: name ?? title, statedSize })) {
        if (name && titleLine) skip(titleLine);
        for (const { number, text } of match.headers ?? []) noteUnread(unread.headers, number, text);
        line = match.last;
        lastOfBoard = line.number;
        title = titleLine = undefined;
        continue;
      }
      lastDoubted = match.last.index;
    }
    // What follows a board on its own line is no title for the next.
    const followsBoard = line.number === lastOfBoard;
    if (line.isGap || (followsBoard && !/[\p{L}\d]/u.test(line.text))) continue;
    const words = followsBoard ? undefined : titleOfLine(line.text);
    const isOnlyTitle = words && line.index > lastDoubted && !THREE_NUMBERS.test(line.text);
    if (words && titleLine) skip(titleLine);
    if (words) [title, titleLine] = [words, isOnlyTitle ? line : undefined];
    if (!isOnlyTitle) skip(line);
  }
  if (titleLine) skip(titleLine);
}

/**
 * A title that ends with an ID, as `puzzle` prints it, names the puzzle of a board of its size below.
 * Accepts: `Easy (qs-z2fxu9jhqyx9)⏎2 4 6 1 3 5`. Accepts as two: `Easy (qs-z2fxu9jhqyx9)⏎2 4 1 3`.
 * Refuses: `Easy (qs-z2fxu9jhqyx)⏎2 4 6 1 3 5`.
 */
function underId(title: Line, id: Match): Match | undefined {
  const first = id.form === 'id' && TITLE_ID.test(title.text) ? following(title) : undefined;
  const below = first && matchAt(first, { statedSize: id.size });
  if (below?.size !== id.size || below.form === 'id') return undefined;
  return { ...below, sure: true, read: () => withinPuzzle(id.read().readings[0].position, below.read()) };
}
