import { addTo, cappedList, isFull, type CappedList } from '../capped-list';
import { groupDigits, plural } from '../words';
import { plainText, shorten } from '../plain-text';

const REASONS = ['damaged', 'headers', 'skipped'] as const;

export type UnreadReason = (typeof REASONS)[number];

/** The lines of a text that gave no board and no title. A damaged board is listed by its cause. */
export type UnreadLines = Record<UnreadReason, CappedList<{ readonly line: number; readonly text: string }>>;

export function noUnreadLines(): UnreadLines {
  return { damaged: cappedList(), headers: cappedList(), skipped: cappedList() };
}

/** Readers look ahead, so lines come slightly out of order. Brackets can cut one line into several. */
export function noteUnread(unread: UnreadLines, reason: UnreadReason, line: number, text: string): void {
  const list = unread[reason];
  if (isFull(list)) {
    list.count++;
  } else if (!list.listed.some((other) => other.line === line)) {
    addTo(list, { line, text: reason === 'damaged' ? text : shorten(plainText(text), 60) });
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
    const named = listed.slice(0, most).map(({ line, text }) => SENTENCES[reason](groupDigits(line), text));
    return count > named.length ? [...named, MORE[reason](count - named.length)] : named;
  });
}
