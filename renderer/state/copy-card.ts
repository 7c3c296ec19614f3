import type { Position } from '@shared/board/position';
import { makeFullId } from '@shared/id/id';
import type { Rating } from '@shared/play/saved-game';
import { gameDetail } from '@shared/wording/game-name';
import { ruleText } from '@shared/wording/rule-text';
import { cardOf } from '../board/picture';
import type { Services } from './services';

const SHOWN_MS = 3000;

/** Shows a puzzle's card for a moment, and has the main process copy it from the page. */
export async function copyCard(
  puzzle: Position,
  title: string,
  rating: Rating,
  { ask, shell }: Services,
): Promise<void> {
  const card = await cardOf(puzzle, {
    title,
    detail: `Queenside · ${gameDetail(puzzle, rating)}`,
    rule: ruleText(puzzle),
    // It is there to be typed, and the title would only lengthen it.
    id: makeFullId({ ...puzzle, title: undefined }),
  });
  Object.assign(card, { className: 'copied', popover: 'manual', ariaHidden: 'true' });
  document.body.appendChild(card).showPopover();
  const { x, y, width, height } = card.getBoundingClientRect();
  const copied = await ask('copyPictureAt', { x: x + width / 2, y: y + height / 2 });
  setTimeout(() => card.remove(), SHOWN_MS);
  if (copied.ok) shell.remark('Picture copied.');
  else shell.warn(copied.error);
}
