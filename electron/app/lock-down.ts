import { app, session } from 'electron';

/** The window stays on its page, opens no other, is granted nothing and reaches no network. */
export function setupLockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      // Vite reloads the page by navigating to it.
      if (!import.meta.env.DEV || event.url !== contents.getURL()) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spell checker would download a dictionary even for a window that does not use it.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (import.meta.env.DEV) return;
  const urls = ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_, decide) => decide({ cancel: true }));
}
