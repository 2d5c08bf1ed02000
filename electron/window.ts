import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { APP_URL, lockDown, servePage } from './security.ts';
import { readSettings, saveSettings } from './settings.ts';

/** The page's own backgrounds, so that the window does not flash before the page has drawn. */
const BACKGROUNDS = { light: '#ffffff', dark: '#101216' };

export function createWindow(): BrowserWindow {
  const { theme, window: size } = readSettings();
  const room = screen.getPrimaryDisplay().workAreaSize;
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    title: 'ttyproof',
    // Elsewhere the executable or the bundle has the icon.
    icon: process.platform === 'linux' ? join(__dirname, '../assets/window-icon.png') : undefined,
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    minWidth: 900,
    minHeight: 560,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (size.maximized) window.maximize();
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    saveSettings({ window: { width, height, maximized: window.isMaximized() } });
  });
  // Runs live in this process, so a page that has crashed loses nothing by starting again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
  lockDown(window.webContents);
  servePage(join(__dirname, 'renderer'));
  void window.loadURL(APP_URL);
  return window;
}
