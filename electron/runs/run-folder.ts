import { constants } from 'node:fs';
import { lstat, open, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { isInside } from '../../runner/paths.ts';
import { filesOfRun } from '../../runner/store/saved-runs.ts';
import { TRACE_FILE } from '../../shared/artifacts/names.ts';

/** The real path of a regular file below a real folder. A link out of it, a FIFO or a device counts as no file. */
async function regularFile(folder: string, path: string): Promise<{ file: string; size: number } | undefined> {
  try {
    const file = await realpath(join(folder, path));
    const stats = isInside(folder, file) ? await lstat(file) : undefined;
    return stats?.isFile() ? { file, size: stats.size } : undefined;
  } catch {
    return undefined;
  }
}

/** The only way in which the window gets at a run's files. They may come from anywhere. */
export class RunFolder {
  private constructor(readonly path: string) {}

  /** Undefined if no run is there, as for a moment when a rerun begins. Throws if it is outside what was opened. */
  static async at(folder: string, opened: string[]): Promise<RunFolder | undefined> {
    const path = await realpath(folder).catch(() => folder);
    if (!opened.some((root) => isInside(root, path))) throw new Error(`${folder} is outside the opened folders`);
    return (await regularFile(path, TRACE_FILE)) && new RunFolder(path);
  }

  async locate(path: string): Promise<string | undefined> {
    return (await regularFile(this.path, path))?.file;
  }

  async read(path: string, from: number, length: number): Promise<Uint8Array | undefined> {
    const found = await regularFile(this.path, path);
    if (!found) return undefined;
    // The flags hold even if the file has been swapped since it was checked.
    const handle = await open(found.file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, found.size - from)));
      const { bytesRead } = await handle.read(bytes, 0, bytes.length, from);
      return bytes.subarray(0, bytesRead);
    } finally {
      await handle.close();
    }
  }

  list(): { path: string; size: number }[] {
    return filesOfRun(this.path);
  }
}
