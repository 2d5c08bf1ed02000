/** The part of the x11 package that we use. It ships no types. */
declare module 'x11' {
  import type { EventEmitter } from 'node:events';
  import type { Duplex } from 'node:stream';

  /** It returns true to say that it has handled the error. */
  export type Callback<Value> = (error: Error | null | undefined, value: Value) => boolean;

  export interface Composite {
    Redirect: { Automatic: number };
    RedirectWindow(window: number, update: number): void;
    NameWindowPixmap(window: number, pixmap: number): void;
  }

  export interface Damage {
    ReportLevel: { NonEmpty: number };
    Create(damage: number, drawable: number, level: number): void;
    Subtract(damage: number, repair: number, parts: number): void;
  }

  export interface Client extends EventEmitter {
    atoms: Record<string, number>;
    screenNum: string | number;
    stream?: Duplex;
    AllocID(): number;
    sync(): Promise<void>;
    require<Extension>(name: string, done: Callback<Extension>): void;
    InternAtom(onlyIfExists: boolean, name: string, done: Callback<number>): void;
    QueryTree(window: number, done: Callback<{ children: number[] }>): void;
    GetWindowAttributes(window: number, done: Callback<{ mapState: number; overrideRedirect: number }>): void;
    GetGeometry(drawable: number, done: Callback<{ width: number; height: number }>): void;
    GetProperty(
      remove: 0,
      window: number,
      name: number,
      type: number,
      offset: number,
      words: number,
      done: Callback<{ data: Buffer }>,
    ): void;
    GetImage(
      format: number,
      drawable: number,
      x: number,
      y: number,
      width: number,
      height: number,
      planes: number,
      done: Callback<{ depth: number; data: Buffer }>,
    ): void;
    SetInputFocus(window: number, revertTo: number): void;
    FreePixmap(pixmap: number): void;
  }

  export interface Display {
    client: Client;
    screen: { root: number }[];
  }

  export interface Options {
    display: string;
    stream: Duplex | undefined;
    /** Undefined, but present, has the user's authority file read. */
    auth: { name: string; data: string } | undefined;
    shm: false;
    disableBigRequests: true;
  }

  const x11: { createClient(options: Options, done: Callback<Display>): Client };
  export default x11;
}
