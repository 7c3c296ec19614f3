import { positionOf, type Attempt } from '@shared/board/attempt';
import { isEmpty } from '@shared/board/position';
import { KIND_NAMES, kindOf } from '@shared/board/rules';
import { sizeName } from '@shared/board/size';
import { rivalSolutions } from '@shared/generate/assess';
import { pictureDoubt } from '@shared/wording/picture';
import { plural } from '@shared/words';
import { complain } from '../output';

/** The command has no preview, so it says on standard error what it took a picture to show. */
export function reportPicture(attempt: Attempt): void {
  const { puzzle } = attempt;
  const queens = plural(positionOf(attempt).queens.length, 'queen');
  complain(
    `The picture was read as ${KIND_NAMES[kindOf(puzzle)]}, ${sizeName(puzzle.size)}, with ${queens}.`,
  );
  const doubt = !isEmpty(puzzle) && pictureDoubt(rivalSolutions(puzzle));
  if (doubt) complain(doubt);
}
