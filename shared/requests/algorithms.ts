import * as v from 'valibot';
import { positionSchema, wholeNumber } from '../board/schema';
import { CONTENDERS, SMALLEST_TRIAL, LARGEST_TRIAL, type Measurement } from '../algorithms/contenders';
import { checkStart } from '../algorithms/messages';
import type { IndexedRun } from '../algorithms/indexed-run';
import { ALGORITHMS } from '../solver/textbook/search';
import { takes } from './request';

const startSchema = v.pipe(
  positionSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const start = checkStart(dataset.value);
    if (!start.ok) addIssue({ message: start.error });
  }),
);

export const algorithmRequests = {
  indexRun: takes(v.object({ algorithm: v.picklist(ALGORITHMS), position: startSchema })).gives<IndexedRun>(),
  compare: takes(
    v.object({ contender: v.picklist(CONTENDERS), size: wholeNumber(SMALLEST_TRIAL, LARGEST_TRIAL) }),
  ).gives<Measurement>(),
};
