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

/** Puts off loading a group's code until its first request, so that the app starts without it. */
export function lazyHandlers<Group extends string>(group: Group, load: () => Promise<Handlers<Group>>) {
  let loaded: Promise<Record<string, (input: never) => unknown>> | undefined;
  const forward = (channel: string) => async (input: never) => {
    loaded ??= load();
    return (await loaded)[channel]?.(input);
  };
  const channels = channelName.options.filter((channel) => channel.startsWith(`${group}:`));
  return Object.fromEntries(channels.map((channel) => [channel, forward(channel)])) as Handlers<Group>;
}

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
