import { resolve } from 'node:path';
import { app, Menu } from 'electron';
import { serve } from './ipc.ts';
import { showMenu } from './menu.ts';
import { quitWithLastWindow } from './quit.ts';
import { registerScheme } from './security.ts';
import { createWindow } from './window.ts';

// Unpackaged, the first word after Electron is the app itself.
const words = process.argv.filter((word) => !word.startsWith('-')).slice(process.defaultApp ? 2 : 1);
const paths = words.map((word) => resolve(word));

registerScheme();
quitWithLastWindow();
// Spares the time that Electron's default menu takes to build.
Menu.setApplicationMenu(null);

// macOS names the files that the app was started with by an event.
let open = (path: string): unknown => paths.push(path);
app.on('open-file', (event, path) => {
  event.preventDefault();
  open(path);
});

void app.whenReady().then(() => {
  showMenu([], () => {});
  const window = createWindow();
  // The runner loads while the page's process starts.
  const handlers = import('./services.ts').then(({ startServices }) => {
    const services = startServices(window, paths);
    open = services.open;
    return services.handlers;
  });
  serve(window, handlers);
});
