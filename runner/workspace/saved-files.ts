import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Scrubber } from '../../shared/screen/scrub.ts';
import type { EventBodies } from '../../shared/trace/events.ts';
import { isInside, portablePath } from '../paths.ts';
import type { Workspace } from './workspace.ts';

/** Larger files are not searched for temp paths, and count as changed by their size and time alone. */
const MAX_TEXT_BYTES = 1024 * 1024;
/** Larger ones are listed without a hash, which would hold up every other run. */
const MAX_HASHED_BYTES = 64 * 1024 * 1024;
/** These change on every run, or by the thousand, and are not what a program saved for its user. */
const IGNORED_FOLDERS = new Set(['.git', '.hg', '.jj', 'node_modules', '__pycache__']);

function* filesIn(folder: string): Generator<string> {
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // The target removed the folder, or locked it.
  }
  for (const entry of entries) {
    if (entry.isFile()) yield join(folder, entry.name);
    else if (entry.isDirectory() && !IGNORED_FOLDERS.has(entry.name)) yield* filesIn(join(folder, entry.name));
  }
}

/** Files can be large enough to need OpenSSL's speed. Loading it takes longer than a run without files does to hash. */
function hashContent(content: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}

function hashLargeFile(file: string, length: number): string | undefined {
  try {
    return length > MAX_HASHED_BYTES ? undefined : hashContent(readFileSync(file));
  } catch {
    return undefined;
  }
}

interface Content {
  length: number;
  /** Differs if the content does. */
  identity: string;
  sha256?: string;
}

/** Knows which files the target has created, changed or deleted, and which ones the steps asked about. */
export class SavedFiles {
  private readonly before = new Map<string, string | undefined>();
  private readonly asserted = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly scrubber: Scrubber,
  ) {}

  private read(file: string): Content | undefined {
    try {
      const stats = statSync(file);
      if (!stats.isFile()) return { length: 0, identity: 'not a file' };
      if (stats.size > MAX_TEXT_BYTES) return { length: stats.size, identity: `${stats.size}@${stats.mtimeMs}` };
      const bytes = readFileSync(file);
      const text = bytes.toString();
      const scrubbed = this.scrubber.text(text);
      const hash = hashContent(scrubbed === text ? bytes : scrubbed);
      return { length: bytes.length, identity: hash, sha256: hash };
    } catch {
      return undefined;
    }
  }

  /** Call it just before the target starts. */
  takeBaseline(): void {
    for (const file of [...filesIn(this.workspace.path), ...filesIn(this.workspace.home)])
      this.before.set(file, this.read(file)?.identity);
  }

  noteAsserted(file: string): void {
    this.asserted.add(file);
  }

  /** HOME is where programs keep their histories and caches, so there only asserted files count. */
  list(): EventBodies['file'][] {
    const { path: workspace, home } = this.workspace;
    const seeded = [...this.before.keys()].filter((file) => isInside(workspace, file));
    const files = [...new Set([...seeded, ...filesIn(workspace), ...this.asserted])].flatMap(
      (file): EventBodies['file'][] => {
        const now = this.read(file);
        const was = this.before.get(file);
        const asserted = this.asserted.has(file);
        if (now?.identity === was && !asserted) return [];
        const state = !now
          ? was
            ? 'deleted'
            : 'missing'
          : !was
            ? 'created'
            : was === now.identity
              ? 'unchanged'
              : 'modified';
        const path = this.scrubber.text(
          isInside(home, file) ? `~/${portablePath(home, file)}` : portablePath(workspace, file),
        );
        return [
          {
            path,
            state,
            asserted,
            length: now?.length,
            sha256: now?.sha256 ?? (now?.length ? hashLargeFile(file, now.length) : undefined),
          },
        ];
      },
    );
    return files.sort((a, b) => (a.path < b.path ? -1 : 1));
  }
}
