import type { TakenIn } from '@shared/exchange/content';
import { fileKind } from '@shared/exchange/file-kind';
import { takeIn } from '@shared/exchange/take-in';

/** A picture, or else a text with the options of `takeIn`. */
export async function takeInContent(...[content, ...options]: Parameters<typeof takeIn>): Promise<TakenIn> {
  if (typeof content === 'string' || fileKind(content) === 'text') return takeIn(content, ...options);
  const { takePicture } = await import('../../picture/take-picture');
  return takePicture(content);
}
