import * as v from 'valibot';
import type { Content, Incoming, TakenIn } from '../exchange/content';
import { takes } from './request';

const contentSchema: v.GenericSchema<Content> = v.union([v.string(), v.instance(Uint8Array)]);

export const fileRequests = {
  copyText: takes(v.string()).gives(),
  /** Nothing, if the player cancels. */
  openFile: takes(v.undefined()).gives<Incoming | undefined>(),
  takeIn: takes(contentSchema).gives<TakenIn>(),
  /** Writes the game that was saved last. These two give the file's name, unless the player cancels. */
  saveGameAs: takes(v.undefined()).gives<string | undefined>(),
  savePdf: takes(v.undefined()).gives<string | undefined>(),
  print: takes(v.undefined()).gives(),
};
