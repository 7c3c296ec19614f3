import { fileRequests } from './files';
import { galleryRequests } from './gallery';
import { algorithmRequests } from './algorithms';
import { playRequests } from './play';
import { progressRequests } from './progress';
import { puzzleRequests } from './puzzle';
import { storageRequests } from './storage';

/** Everything that the window may ask of the main process. */
export const REQUESTS = {
  ...storageRequests,
  ...playRequests,
  ...puzzleRequests,
  ...galleryRequests,
  ...algorithmRequests,
  ...progressRequests,
  ...fileRequests,
};

export type Requests = typeof REQUESTS;
export type RequestName = keyof Requests;
