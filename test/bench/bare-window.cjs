// What Electron costs before Queenside does anything: one window of the same size, with a word in it.

const { app, BrowserWindow } = require('electron');

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 830 }).loadURL('data:text/html,<p role="grid">Bare'));
