import { CHANNELS, REQUESTS, type Bridge, type DesktopEvent } from '@shared/requests/protocol';
import { contextBridge, ipcRenderer } from 'electron';

const requests = Object.keys(REQUESTS).map((name) => [
  name,
  (id: number, input: unknown) => ipcRenderer.invoke(CHANNELS.request, { name, id, input }),
]);

const controls: Pick<Bridge, 'cancel' | 'listen'> = {
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  listen: (listener) => {
    ipcRenderer.on(CHANNELS.event, (_, event: DesktopEvent) => listener(event));
    ipcRenderer.send(CHANNELS.listen);
  },
};

contextBridge.exposeInMainWorld('queenside', { ...Object.fromEntries(requests), ...controls });
