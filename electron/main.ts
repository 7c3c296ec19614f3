import { app } from 'electron';
import { registerAppScheme, setupAppProtocol } from './app/app-protocol';
import { isFirstLaunch, setupHandover } from './app/handover';
import { setupLockDown } from './app/lock-down';
import { setupLog } from './app/log';
import { setupMenu, skipDefaultMenu } from './app/menu';
import { setupQuit } from './app/quit';
import { createServices } from './app/services';
import { GameWindow } from './app/window';
import { setupGateway } from './ipc/gateway';
import { createHandlers } from './ipc/handlers';

async function start(): Promise<void> {
  setupLog();
  registerAppScheme();
  skipDefaultMenu();
  const services = createServices();
  const window = new GameWindow(services);
  setupGateway(createHandlers(services), services.messenger);
  setupHandover(services.messenger, window);
  await app.whenReady();
  setupLockDown();
  setupAppProtocol();
  setupMenu(services.messenger, window);
  window.setup();
  setupQuit(services.store.folder, window);
}

if (isFirstLaunch()) void start();
else app.quit();
