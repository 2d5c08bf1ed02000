import { type BrowserWindow, nativeTheme } from 'electron';
import { errorMessage } from '../runner/errors.ts';
import { Desk } from './desk.ts';
import { emitter, type Handlers, lazyHandlers } from './ipc.ts';
import { adoptLoginPath } from './login-path.ts';
import { showMenu } from './menu.ts';
import { openHandlers } from './open.ts';
import { projectHandlers } from './project/handlers.ts';
import { beforeQuit } from './quit.ts';
import { runHandlers } from './runs/handlers.ts';
import { saveSettings } from './settings.ts';

/** Everything that the window can ask for. `paths` are opened first. */
export function startServices(window: BrowserWindow, paths: string[]) {
  const emit = emitter(window);
  const desk = new Desk(emit);
  const report = (error: unknown): void => emit('app:error', errorMessage(error));
  const open = (path: string): Promise<void> => desk.open(path).catch(report);
  beforeQuit(() => desk.close());
  // Files are edited, and the CLI is run, while another window has the focus.
  window.on('focus', () => desk.refresh().catch(report));

  const handlers: Handlers = {
    'app:ready': async () => {
      desk.announce();
      for (const path of paths.splice(0)) await open(path);
      void adoptLoginPath();
    },
    'app:menu': (commands) => showMenu(commands, (id) => emit('app:command', id)),
    // On macOS the menu's keys all use Command, which no terminal program gets, and pasting needs them.
    'app:capture-keys': (captured) =>
      window.webContents.setIgnoreMenuShortcuts(captured && process.platform !== 'darwin'),
    'app:theme': (theme) => {
      if (theme === nativeTheme.themeSource) return;
      nativeTheme.themeSource = theme;
      saveSettings({ theme });
    },
    ...openHandlers(desk, window),
    ...projectHandlers(desk),
    ...runHandlers(desk),
    ...lazyHandlers('review', async () => (await import('./review/handlers.ts')).reviewHandlers(desk)),
    ...lazyHandlers('record', async () => (await import('./recorder.ts')).recorderHandlers(desk, window)),
  };
  return { handlers, open };
}
