import type { HostName } from '../../shared/hosts.ts';
import type { Position, Size } from '../../shared/screen/snapshot.ts';

export interface NativeWindowEvents {
  /** The real terminal's answer to one of the target's queries. Pointer, focus and keyboard input never arrive here. */
  onReply(data: Uint8Array): void;
  /** The window was closed, resized or otherwise lost. The reason is a sentence for the user. */
  onLost(reason: string): void;
}

export interface WindowPicture {
  png: Uint8Array;
  /** Where the real terminal has its cursor. Absent if the stream stands inside a sequence, where nobody can ask. */
  cursor?: Position;
}

/** A fresh, owned terminal window that mirrors one PTY. */
export interface NativeWindow {
  readonly host: HostName;
  readonly version: string;
  readonly size: Size;
  /** Mirrors the target's output, byte for byte. It never blocks. */
  write(bytes: Uint8Array): void;
  /** Whether a query in the mirrored output may still be on its way to being answered. */
  readonly awaitsReply: boolean;
  /** Exactly this window, once it has painted all that was written. It rejects if the window changed size. */
  capture(): Promise<WindowPicture>;
  /** Ends the bridge, the host and their helpers. If a video was made, gives its path, for the caller to remove. */
  close(): Promise<string | undefined>;
}
