import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../shared/ipc.ts';

const bridge: Bridge<File> = {
  // The page cannot name a path to open: it can only hand over a file that the user gave it.
  request: async (channel, input) =>
    channel === 'open:dropped' ? { error: 'only a drop opens a path' } : ipcRenderer.invoke('request', channel, input),
  openDropped: (file) => ipcRenderer.invoke('request', 'open:dropped', webUtils.getPathForFile(file)),
  onEvent: (listener) => ipcRenderer.on('event', (_event, name, payload) => listener(name, payload)),
};

contextBridge.exposeInMainWorld('ttyproof', bridge);
