import { fileKind } from '@shared/exchange/file-kind';
import { MAX_FILE } from '@shared/exchange/limit';
import type { Unreadable } from '@shared/exchange/unreadable';
import type { Pixels } from '@shared/picture/pixels';
import { fail, ok, type Result } from '@shared/result';
import { imageMeta, type ImageMeta } from 'image-meta';
import { decode as decodeJpeg } from 'jpeg-js';
import type { EventEmitter } from 'node:events';
import { PNG } from 'pngjs';

const MEGAPIXELS = 50;

const DECODERS: Partial<Record<string, (file: Buffer) => Pixels | Promise<Pixels>>> = {
  png: decodePng,
  // The library's own limit on memory would refuse a photograph that is within ours on pixels.
  jpg: (file) =>
    decodeJpeg(file, { useTArray: true, maxResolutionInMP: MEGAPIXELS, maxMemoryUsageInMB: 1500 }),
};

/** The pixels of a PNG or a JPEG, the right way up. Any other file is refused by its header. */
export async function decodePicture(bytes: Uint8Array): Promise<Result<Pixels, Unreadable>> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = headerOf(file);
  if (!header) return fail([fileKind(file) === 'picture' ? 'damaged-picture' : 'unknown-file']);
  const { type = '', width, height, orientation = 1 } = header;
  const decode = DECODERS[type];
  if (!decode) return fail(['picture-format', type]);
  if (width * height > MEGAPIXELS * 1e6) return fail(['too-many-pixels', width, height, MEGAPIXELS]);
  if (file.length > MAX_FILE) return fail(['too-large-file']);
  try {
    return ok(upright(onWhite(await decode(file)), orientation));
  } catch {
    return fail(['damaged-picture']);
  }
}

/** Not `PNG.sync`, which makes up missing rows from stray memory, and refuses data after the last chunk. */
function decodePng(file: Buffer): Promise<Pixels> {
  return new Promise((resolve, reject) => {
    const png = new PNG() as PNG & { _parser: { _filter: EventEmitter } };
    // The library does not pass on the errors of the stage that unpacks rows, and they would end the process.
    png.on('metadata', () => png._parser._filter.on('error', reject));
    png
      .on('error', reject)
      .on('parsed', () => resolve(png))
      .parse(file);
  });
}

function headerOf(file: Buffer): ImageMeta | undefined {
  try {
    return imageMeta(file);
  } catch {
    return undefined;
  }
}

function onWhite({ width, height, data }: Pixels): Pixels {
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] === 255) continue;
    for (let at = alpha - 3; at < alpha; at++) data[at] = 255.5 - ((255 - data[at]) * data[alpha]) / 255;
    data[alpha] = 255;
  }
  return { width, height, data };
}

/** A phone may store a picture turned or mirrored, with an EXIF orientation from 2 to 8 that says how. */
function upright(stored: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const transposed = orientation > 4;
  const [mirrored, flipped] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = transposed ? [stored.height, stored.width] : [stored.width, stored.height];
  const [from, to] = [new Uint32Array(new Uint8Array(stored.data).buffer), new Uint32Array(width * height)];
  for (let row = 0; row < stored.height; row++) {
    for (let col = 0; col < stored.width; col++) {
      const x = mirrored ? stored.width - 1 - col : col;
      const y = flipped ? stored.height - 1 - row : row;
      to[transposed ? x * width + y : y * width + x] = from[row * stored.width + col];
    }
  }
  return { width, height, data: new Uint8Array(to.buffer) };
}
