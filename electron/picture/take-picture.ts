import { readPicture, type PictureReading } from '@shared/picture/read-picture';
import type { Result } from '@shared/result';
import { decodePicture } from './decode';

/** The way in for a file that is not text. Import it only when one comes, so that the decoders slow no start. */
export async function takePicture(bytes: Uint8Array): Promise<Result<PictureReading>> {
  const pixels = await decodePicture(bytes);
  return pixels.ok ? readPicture(pixels.value) : pixels;
}
