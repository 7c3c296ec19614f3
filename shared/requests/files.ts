import * as v from 'valibot';
import { positionSchema } from '../board/schema';
import type { Incoming, TakenIn } from '../exchange/content';
import { takes } from './request';

const ticketSchema = v.object({ ticket: v.number() });

/** The puzzles whose answers are on the page that is printed. */
const sheetSchema = v.object({ answersOf: v.array(positionSchema) });

export const fileRequests = {
  copyText: takes(v.string()).gives(),
  /** Copies the picture that the page shows at this point. */
  copyPictureAt: takes(v.object({ x: v.number(), y: v.number() })).gives(),
  /** Nothing, if the player cancels. */
  openFile: takes(v.undefined()).gives<Incoming | undefined>(),
  /** For the preload's `handOver`. */
  holdFile: takes(v.object({ name: v.string(), bytes: v.instance(Uint8Array) })).gives<Incoming>(),
  takeIn: takes(v.union([v.string(), ticketSchema])).gives<TakenIn>(),
  /** Writes the game that was saved last. These two give the file's name, unless the player cancels. */
  saveGameAs: takes(v.undefined()).gives<string | undefined>(),
  savePdf: takes(sheetSchema).gives<string | undefined>(),
  print: takes(sheetSchema).gives(),
};
