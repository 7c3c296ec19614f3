import { app } from 'electron';
import { registerAppScheme, setupAppProtocol } from './app/app-protocol';
import { setupHandover } from './app/handover';
import { InstanceLock } from './app/instance-lock';
import { setupLockDown } from './app/lock-down';
import { logError, setupLog } from './app/log';
import { setupMenu, skipDefaultMenu } from './app/menu';
import { setupQuit } from './app/quit';
import { setupSandboxNotice } from './app/sandbox-notice';
import { createMainServices } from './app/services';
import { GameWindow } from './app/window';
import { setupGateway } from './ipc/gateway';
import { createHandlers } from './ipc/handlers';
import { parseAppArguments } from './launch/arguments';
import { tidy } from './storage/store';

async function start(lock: InstanceLock, file: string | undefined): Promise<void> {
  setupLog();
  registerAppScheme();
  skipDefaultMenu();
  const services = createMainServices(lock);
  const window = new GameWindow(services);
  setupGateway(createHandlers(services), services.messenger);
  setupHandover(services, window, file);
  setupSandboxNotice(services);
  await app.whenReady();
  setupLockDown();
  setupAppProtocol();
  setupMenu(services.messenger, window);
  window.setup();
  setupQuit(services.store.folder, window);
  window.onceLoaded(() => void tidy(services.store).catch(logError));
}

const { file, userDataDir } = parseAppArguments(process.argv.slice(1), { unpackaged: process.defaultApp });
if (userDataDir) app.setPath('userData', userDataDir);
const lock = new InstanceLock();
if (lock.takeAtLaunch(file)) void start(lock, file);
else app.quit();
