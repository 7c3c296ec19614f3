import type { fileRequests } from '@shared/requests/files';
import { clipboard } from 'electron';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function fileHandlers(_services: Services): Handlers<typeof fileRequests> {
  return { copyText: (text) => clipboard.writeText(text) };
}
