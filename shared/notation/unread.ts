import { addTo, cappedList, isFull, type CappedList } from '../capped-list';
import { groupDigits, plural } from '../words';
import { plainText, shorten } from '../plain-text';
import { inWords } from '../result';
import { FAULTS, type Fault } from './faults';

const REASONS = ['damaged', 'headers', 'skipped'] as const;

export type UnreadReason = (typeof REASONS)[number];

/** Each line by its number, with its start or its fault. */
type Lines<About> = CappedList<{ readonly line: number; readonly about: About }>;

/** The lines of a text that gave no board and no title. */
export interface UnreadLines {
  readonly damaged: Lines<Fault>;
  readonly headers: Lines<string>;
  readonly skipped: Lines<string>;
}

export function noUnreadLines(): UnreadLines {
  return { damaged: cappedList(), headers: cappedList(), skipped: cappedList() };
}

/** Readers look ahead, so lines come slightly out of order. Brackets can cut one line into several. */
export function noteUnread<About extends string | Fault>(
  list: Lines<About>,
  line: number,
  about: About,
): void {
  if (isFull(list)) {
    list.count++;
  } else if (!list.listed.some((other) => other.line === line)) {
    addTo(list, {
      line,
      about: typeof about === 'string' ? (shorten(plainText(about), 60) as About) : about,
    });
    list.listed.sort((a, b) => a.line - b.line);
  }
}

const SENTENCES: Record<UnreadReason, (line: string, text: string) => string> = {
  damaged: (line, cause) => `Line ${line} could not be read: ${cause}`,
  headers: (line, text) => `Line ${line} was taken as a header: "${text}"`,
  skipped: (line, text) => `Line ${line} was skipped: "${text}"`,
};

const MORE: Record<UnreadReason, (count: number) => string> = {
  damaged: (count) => `${plural(count, 'more board')} could not be read.`,
  headers: (count) => `${plural(count, 'more line was', 'more lines were')} taken as a header.`,
  skipped: (count) => `${plural(count, 'more line was', 'more lines were')} skipped.`,
};

/** A sentence for each line, up to `most` for each reason, and one that counts the rest. */
export function unreadSentences(
  unread: UnreadLines,
  most: number,
  reasons: readonly UnreadReason[] = REASONS,
): string[] {
  return reasons.flatMap((reason) => {
    const { count, listed } = unread[reason];
    const named = listed
      .slice(0, most)
      .map(({ line, about }) =>
        SENTENCES[reason](groupDigits(line), typeof about === 'string' ? about : inWords(FAULTS, about)),
      );
    return count > named.length ? [...named, MORE[reason](count - named.length)] : named;
  });
}
