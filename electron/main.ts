import { app } from 'electron';
import { registerAppScheme, setupAppProtocol } from './app/app-protocol';
import { setupLockDown } from './app/lock-down';
import { setupLog } from './app/log';
import { setupMenu } from './app/menu';
import { setupQuit } from './app/quit';
import { createServices } from './app/services';
import { setupWindow } from './app/window';
import { setupGateway } from './ipc/gateway';
import { createHandlers } from './ipc/handlers';

async function start(): Promise<void> {
  setupLog();
  registerAppScheme();
  const services = createServices();
  setupGateway(createHandlers(services), services.messenger);
  await app.whenReady();
  setupLockDown();
  setupAppProtocol();
  const raiseWindow = setupWindow(services);
  setupMenu(services.messenger, raiseWindow);
  setupQuit(services.store.folder, raiseWindow);
}

if (app.requestSingleInstanceLock()) void start();
else app.quit();
