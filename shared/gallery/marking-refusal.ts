import { sizeName } from '../board/size';
import type { Coded } from '../result';
import { groupDigits } from '../words';

/** Why a list has no marks. */
export type MarkingRefusal = Coded<typeof MARKING_REFUSALS>;

export const MARKING_REFUSALS = {
  'no-board': () => 'No board in the list can be marked.',
  'other-size': (place: number, size: number, usual: number) =>
    `A list is marked for one size, but board ${groupDigits(place)} is ${sizeName(size)} and others are ${sizeName(usual)}.`,
  'other-board': (place: number) =>
    `A list is marked for one board, but boards 1 and ${groupDigits(place)} differ in their regions or blocked squares.`,
  'not-empty': () => 'Only boards with no regions and no blocked squares can be marked here.',
};
