import { hostname } from 'node:os';
import { type Connection, request } from './connection.ts';

const VIEWABLE = 2;
const ANY_TYPE = 0;
/** A host name has at most 255 bytes. */
const PROPERTY_WORDS = 64;

/** The visible top-level window of one of these processes. Titles change, and the window in front may be anyone's. */
export async function findWindow({ client, root }: Connection, pids: readonly number[]): Promise<number | undefined> {
  const property = async (window: number, name: string): Promise<Buffer> => {
    const atom = await request<number>((done) => client.InternAtom(false, name, done));
    const reply = await request<{ data: Buffer }>((done) =>
      client.GetProperty(0, window, atom, ANY_TYPE, 0, PROPERTY_WORDS, done),
    );
    return reply.data;
  };

  const isOurs = async (window: number): Promise<boolean> => {
    const pid = await property(window, '_NET_WM_PID');
    if (pid.length !== 4 || !pids.includes(pid.readUInt32LE())) return false;
    // A program on another machine, or in a container, may have the same pid.
    const machine = (await property(window, 'WM_CLIENT_MACHINE')).toString();
    return machine === '' || machine.split('.')[0] === hostname().split('.')[0];
  };

  const search = async (window: number): Promise<number | undefined> => {
    const { mapState, overrideRedirect } = await request<{ mapState: number; overrideRedirect: number }>((done) =>
      client.GetWindowAttributes(window, done),
    );
    if (mapState !== VIEWABLE) return undefined;
    if (!overrideRedirect && (await isOurs(window))) return window;
    // A window manager puts each window inside a frame of its own.
    const { children } = await request<{ children: number[] }>((done) => client.QueryTree(window, done));
    // Any of them may be destroyed while we look.
    const found = await Promise.all(children.map((child) => search(child).catch(() => undefined)));
    return found.find((id) => id !== undefined);
  };

  return search(root);
}
