import { CHANNELS } from '@shared/requests/bridge';
import { REQUESTS, type RequestName, type Requests } from '@shared/requests/protocol';
import { fail, messageOf, ok, type Result } from '@shared/result';
import { app, BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { isAppUrl } from '../app/app-protocol';
import { logError } from '../app/log';
import type { AnyHandler, Handlers } from './handler';
import type { Messenger } from '../app/messenger';

const envelopeSchema = v.object({
  name: v.picklist(Object.keys(REQUESTS) as RequestName[]),
  id: v.number(),
  input: v.unknown(),
});

function isFromApp({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}

/** The one way in from the window: checks the sender, validates the request and dispatches it. */
export function setupGateway(handlers: Handlers<Requests>, messenger: Messenger): void {
  const running = new Map<unknown, AbortController>();

  ipcMain.handle(CHANNELS.request, async (event, message: unknown): Promise<Result<unknown>> => {
    const window = BrowserWindow.fromWebContents(event.sender);
    const envelope = v.safeParse(envelopeSchema, message);
    if (!window || !isFromApp(event) || !envelope.success) return fail('The request was refused.');
    const { name, id } = envelope.output;
    const input = v.safeParse(REQUESTS[name].input, envelope.output.input, { abortEarly: true });
    if (!input.success) return fail(`The request was refused: ${input.issues[0].message}`);

    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: unknown): void => {
      if (!signal.aborted) messenger.tell({ kind: 'progress', id, progress });
    };
    running.set(id, controller);
    try {
      return ok(await (handlers[name] as AnyHandler)(input.output, { signal, onProgress, window }));
    } catch (error) {
      if (!signal.aborted) logError(`The request "${name}" failed.`, error);
      return fail(messageOf(error));
    } finally {
      if (running.get(id) === controller) running.delete(id);
    }
  });

  ipcMain.on(CHANNELS.cancel, (event, id: unknown) => {
    if (isFromApp(event)) running.get(id)?.abort();
  });
  ipcMain.on(CHANNELS.listen, (event) => {
    if (isFromApp(event)) messenger.connect(event.sender);
  });

  const abandon = (): void => {
    messenger.disconnect();
    for (const controller of running.values()) controller.abort();
  };
  app.on('browser-window-created', (_, { webContents }) => {
    webContents.on('did-navigate', abandon).on('render-process-gone', abandon).on('destroyed', abandon);
  });
}
