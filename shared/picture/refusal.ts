import { sizeName } from '../board/size';
import type { Coded } from '../result';

/** Why a picture's pixels give no board. */
export type PictureRefusal = Coded<typeof PICTURE_REFUSALS>;

export const PICTURE_REFUSALS = {
  'no-grid': () => 'No board was found in this picture.',
  'several-boards': () => 'This picture shows more than one board, so crop it to the one that you want.',
  'hint-showing': () => 'The hint in this picture hides part of the board, so take one without it.',
  'cut-off': () => 'The board in this picture is cut off, so take one that shows all four of its edges.',
  'uneven-grid': () => 'The board in this picture is cut off, or has more squares one way than the other.',
  'unclear-regions': (size: number) =>
    `The ${sizeName(size)} grid in this picture does not fall into ${size} clear regions, so it may be cut off, covered or blurred.`,
};
