import type { Content, TakenIn } from '@shared/exchange/content';
import { fileKind } from '@shared/exchange/file-kind';
import { takeIn } from '@shared/exchange/take-in';
import { ok, type Result } from '@shared/result';

export async function takeInContent(content: Content): Promise<Result<TakenIn>> {
  if (typeof content === 'string' || fileKind(content) === 'text') return takeIn(content);
  const { takePicture } = await import('../../picture/take-picture');
  const picture = await takePicture(content);
  return picture.ok ? ok({ picture: picture.value }) : picture;
}
