import type { Incoming } from '@shared/exchange/content';
import { MAX_FILE } from '@shared/exchange/limit';
import { CHANNELS, REQUESTS, type Bridge, type DesktopEvent } from '@shared/requests/protocol';
import { fail, type Result } from '@shared/result';
import { contextBridge, ipcRenderer } from 'electron';

const requests = Object.keys(REQUESTS).map((name) => [
  name,
  (id: number, input: unknown) => ipcRenderer.invoke(CHANNELS.request, { name, id, input }),
]);

const controls: Pick<Bridge, 'handOver' | 'cancel' | 'listen'> = {
  handOver: async (id, name, file: Blob) => {
    // One byte past the limit is enough to have it refused.
    const buffer = await file
      .slice(0, MAX_FILE + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) return fail('That could not be read. Drop a file, not a folder.');
    const input = { name, bytes: new Uint8Array(buffer) };
    return ipcRenderer.invoke(CHANNELS.request, { name: 'holdFile', id, input }) as Promise<Result<Incoming>>;
  },
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  listen: (listener) => {
    ipcRenderer.on(CHANNELS.event, (_, event: DesktopEvent) => listener(event));
    ipcRenderer.send(CHANNELS.listen);
  },
};

contextBridge.exposeInMainWorld('queenside', { ...Object.fromEntries(requests), ...controls });
