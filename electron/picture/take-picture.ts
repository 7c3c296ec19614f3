import type { TakenIn } from '@shared/exchange/content';
import { readPicture } from '@shared/picture/read-picture';
import { decodePicture } from './decode';

/** The way in for a file that is not text. Import it only when one comes, so that the decoders slow no start. */
export async function takePicture(bytes: Uint8Array): Promise<TakenIn> {
  const pixels = await decodePicture(bytes);
  const read = pixels.ok ? readPicture(pixels.value) : pixels;
  return read.ok ? { picture: read.value } : { unreadable: read.error };
}
