import { type BrowserWindow, ipcMain } from 'electron';
import * as v from 'valibot';
import { errorMessage } from '../runner/errors.ts';
import { type Channel, type Events, type Input, type Outcome, REQUESTS, type Reply } from '../shared/ipc.ts';
import { APP_URL } from './security.ts';

/** The handlers of one group of channels, or of all. What one throws reaches the user as a message. */
export type Handlers<Group extends string = string> = {
  [C in Extract<Channel, `${Group}:${string}`>]: (input: Input<C>) => Reply<C> | Promise<Reply<C>>;
};

export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

const channelName = v.picklist(Object.keys(REQUESTS) as Channel[], 'there is no such channel');

export function emitter(window: BrowserWindow): Emit {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send('event', name, payload);
  };
}

/** Answers the app's own page in this window, and no other frame. */
export function serve(window: BrowserWindow, handlers: Promise<Handlers>): void {
  ipcMain.handle('request', async ({ senderFrame }, name: unknown, input: unknown): Promise<Outcome> => {
    try {
      if (senderFrame !== window.webContents.mainFrame || senderFrame.url !== APP_URL)
        throw new Error('the request is not from the app');
      const channel = v.parse(channelName, name);
      const parsed = v.safeParse(REQUESTS[channel], input);
      if (!parsed.success) throw new Error(`invalid ${channel} request: ${parsed.issues[0].message}`);
      const handler = (await handlers)[channel] as (input: unknown) => unknown;
      return { value: await handler(parsed.output) };
    } catch (error) {
      return { error: errorMessage(error) };
    }
  });
}
