import { readFile, stat } from 'node:fs/promises';
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { Input } from '../shared/ipc.ts';
import type { Desk } from './desk.ts';
import type { Handlers } from './ipc.ts';
import { readSettings } from './settings.ts';

/** An asciicast is read whole, as one string. */
const MAX_CAST_MB = 256;

/** Only macOS has a dialog that takes both files and folders. */
const DIALOGS: Record<Input<'open:dialog'>, OpenDialogOptions> = {
  project: { title: 'Open a project', properties: ['openDirectory', 'createDirectory'] },
  runs: { title: 'Open an artifact folder', properties: ['openDirectory', 'showHiddenFiles'] },
  cast: {
    title: 'Open an asciicast',
    properties: ['openFile'],
    filters: [{ name: 'asciicast', extensions: ['cast'] }],
  },
};

export function openHandlers(desk: Desk, window: BrowserWindow): Handlers<'open'> {
  return {
    'open:dialog': async (kind) => {
      const [path] = (await dialog.showOpenDialog(window, DIALOGS[kind])).filePaths;
      if (path) await desk.open(path);
    },
    'open:recent': (folder) => {
      if (!readSettings().recents.includes(folder)) throw new Error(`${folder} is not a recent project`);
      return desk.open(folder);
    },
    'open:dropped': (path) => desk.open(path),
    'open:cast-text': async () => {
      const { path, entries } = desk.runs ?? {};
      if (!path || entries) throw new Error('no asciicast is open');
      const stats = await stat(path);
      if (!stats.isFile() || stats.size > MAX_CAST_MB * 2 ** 20)
        throw new Error(`an asciicast must be a file of at most ${MAX_CAST_MB} MB`);
      return readFile(path, 'utf8');
    },
  };
}
