import { MAX_FILE } from '@shared/exchange/limit';
import { CHANNELS, type Bridge, type DesktopEvent } from '@shared/requests/bridge';
import { fail } from '@shared/result';
import { contextBridge, ipcRenderer } from 'electron';

const bridge: Bridge = {
  ask: (id, name, input) => ipcRenderer.invoke(CHANNELS.request, { id, name, input }),
  handOver: async (id, name, file: Blob) => {
    // One byte past the limit is enough to have it refused.
    const buffer = await file
      .slice(0, MAX_FILE + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) return fail('That could not be read. Drop a file, not a folder.');
    return bridge.ask(id, 'holdFile', { name, bytes: new Uint8Array(buffer) });
  },
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  listen: (listener) => {
    ipcRenderer.on(CHANNELS.event, (_, event: DesktopEvent) => listener(event));
    ipcRenderer.send(CHANNELS.listen);
  },
};

contextBridge.exposeInMainWorld('queenside', bridge);
