import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { HostName } from '../../shared/hosts.ts';
import type { Position, Size } from '../../shared/screen/snapshot.ts';
import { BlockedError, errorMessage } from '../errors.ts';
import { writeLauncher } from './bridge/launcher.ts';
import { Mirror } from './bridge/mirror.ts';
import { listenForClient, readReports } from './bridge/server.ts';
import { Spool } from './bridge/spool.ts';
import type { Host, HostWindow } from './host.ts';
import { Scope } from './scope.ts';
import { ServiceEndedError } from './tool.ts';
import type { NativeWindow, NativeWindowEvents, WindowPicture } from './window.ts';

/** A first start builds font and shader caches, and on macOS a person may have to answer a permission prompt. */
const START_TIMEOUT_MS = 60_000;
/** A window that takes no byte and gives no answer for this long is stuck. A slow one may take as long as it needs. */
const STALL_MS = 15_000;
/** Removes what a login shell printed, and what was typed before the bridge ran. */
const CLEAR = Buffer.from('\x1b[H\x1b[2J\x1b[3J');

const format = ({ cols, rows }: Size): string => `${cols}x${rows}`;

/** Joins a host's window to the bridge. */
export class MirroredWindow implements NativeWindow {
  readonly host: HostName;
  version = '';
  size: Size = { cols: 0, rows: 0 };
  private readonly label: string;
  private readonly scope = new Scope();
  private readonly mirror: Mirror;
  private spool!: Spool;
  private window!: HostWindow;
  private client: Socket | undefined;
  private isOpen = false;
  /** The latest picture, until more output comes. A run's last capture and its final screen are often the same. */
  private picture: Promise<Uint8Array> | undefined;
  private endVideo: (() => Promise<string | undefined>) | undefined;
  private closing: Promise<string | undefined> | undefined;

  private constructor(host: Host, events: NativeWindowEvents) {
    this.host = host.name;
    this.label = host.label;
    this.mirror = new Mirror(
      (bytes) => this.spool.append(bytes),
      (data) => this.isOpen && events.onReply(data),
    );
  }

  static async open(host: Host, events: NativeWindowEvents): Promise<NativeWindow> {
    const window = new MirroredWindow(host, events);
    try {
      await window.start(host);
    } catch (error) {
      await window.close();
      if (error instanceof BlockedError && !(error instanceof ServiceEndedError)) throw error;
      throw new BlockedError(
        `${host.label} did not open a window (${errorMessage(error)}). Check that it starts on this machine, or choose another host with --host.`,
      );
    }
    window.isOpen = true;
    window.scope.onFailure = (error) => events.onLost(window.explain(error));
    return window;
  }

  get awaitsReply(): boolean {
    return this.mirror.awaitsReply;
  }

  write(bytes: Uint8Array): void {
    this.picture = undefined;
    try {
      this.mirror.write(bytes);
    } catch (error) {
      this.scope.fail(new Error(`Output could not be queued for the ${this.label} window: ${errorMessage(error)}.`));
    }
  }

  async capture(): Promise<WindowPicture> {
    const parsed = this.sync();
    // Later output waits, so that the picture shows this very moment even while the target animates.
    const release = this.spool.hold();
    try {
      this.picture ??= parsed.then(() => this.window.picture());
      const [cursor, png] = await this.scope.wait(Promise.all([parsed, this.picture]));
      return cursor ? { png, cursor } : { png };
    } catch (error) {
      this.picture = undefined;
      throw new Error(this.explain(error));
    } finally {
      release();
    }
  }

  close(): Promise<string | undefined> {
    this.closing ??= (async () => {
      this.isOpen = false;
      this.scope.onFailure = undefined;
      const video = await this.endVideo?.();
      this.client?.destroy();
      await this.scope.dispose();
      return video;
    })();
    return this.closing;
  }

  private async start(host: Host): Promise<void> {
    const { scope } = this;
    const giveUp = (): void => scope.fail(new Error(`nothing came within ${START_TIMEOUT_MS / 1000} s`));
    const timer = setTimeout(giveUp, START_TIMEOUT_MS);
    try {
      const folder = scope.owner.tempFolder();
      const { ticketFile, client } = await listenForClient(scope, folder);
      const connected = client.then((socket) => this.attach(socket, folder));
      const version = host.version(scope).catch(() => 'unknown');
      this.window = await host.launch(scope, { ...writeLauncher(folder, ticketFile), connected });
      await scope.wait(connected);
      await scope.wait(this.window.placed());
      this.mirror.write(CLEAR);
      // The answer comes after every report of a size that the window had until now.
      await this.sync();
      this.version = await scope.wait(version);
    } finally {
      clearTimeout(timer);
    }
    this.endVideo = await scope.wait(Promise.resolve(this.window.record?.()));
  }

  private attach(client: Socket, folder: string): void {
    this.client = client;
    this.spool = new Spool(join(folder, 'spool'), client);
    this.scope.defer(() => this.spool.close());
    client.on('close', () => this.scope.fail(new ServiceEndedError('the window closed')));
    readReports(client, (report) => {
      if ('size' in report) this.resized(report.size);
      else this.mirror.receive(Buffer.from(report.input, 'latin1'));
    });
  }

  private resized(size: Size): void {
    if (!this.isOpen) this.size = size;
    else if (format(size) !== format(this.size)) {
      const change = `changed size from ${format(this.size)} to ${format(size)}`;
      this.scope.fail(new Error(`The ${this.label} window ${change}, so it no longer matches the PTY.`));
    }
  }

  private async sync(): Promise<Position | undefined> {
    let delivered = this.spool.delivered;
    const watch = setInterval(() => {
      if (delivered === this.spool.delivered) this.scope.fail(new Error(`The ${this.label} window stopped answering.`));
      delivered = this.spool.delivered;
    }, STALL_MS);
    try {
      return await this.scope.wait(this.mirror.sync());
    } finally {
      clearInterval(watch);
    }
  }

  /** Which process is the first to notice a closed window is chance, so they all read the same. */
  private explain(error: unknown): string {
    return error instanceof ServiceEndedError
      ? `The ${this.label} window was closed before the scenario ended.`
      : errorMessage(error);
  }
}
