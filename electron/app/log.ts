import { app, shell } from 'electron';
import { join } from 'node:path';

type Log = (typeof import('electron-log/node'))['default'];

let opened: Promise<Log> | undefined;

function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'queenside.log');
}

/** Loaded at the first message, since most runs have none. */
function openLog(): Promise<Log> {
  return (opened ??= import('electron-log/node').then(({ default: log }) => {
    // Left to itself it looks for a package.json in the working folder, and writes nothing if there is none.
    log.transports.file.setAppName(app.name);
    log.transports.file.resolvePathFn = logFile;
    return log;
  }));
}

export function logError(...details: unknown[]): void {
  void openLog().then((log) => log.error(...details));
}

export async function showLog(): Promise<void> {
  // This line also makes sure that there is a file to open.
  (await openLog()).info(
    `Queenside ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`,
  );
  if (await shell.openPath(logFile())) shell.showItemInFolder(logFile());
}

export function setupLog(): void {
  process.on('uncaughtException', logError).on('unhandledRejection', (reason) => logError(reason));
  app.on('browser-window-created', (_, { webContents }) => {
    webContents.on('console-message', ({ level, message }) => {
      if (level === 'error') logError('In the window:', message);
    });
  });
}
