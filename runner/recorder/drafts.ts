import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sha256 } from '../../shared/hash.ts';
import type { Draft } from '../../shared/recording/model.ts';
import { parseJson } from '../../shared/trace/codec.ts';
import { listIfPresent, readIfPresent, removeIfEmpty } from '../files.ts';
import { portablePath } from '../paths.ts';
import type { Project } from '../project/project.ts';
import { ignoreInGit, outFolder } from '../store/scenario-folder.ts';

const DRAFT_VERSION = 1;

/** A project's unsaved recordings, at most one for each scenario file. */
export class Drafts {
  private readonly folder: string;

  constructor(private readonly project: Project) {
    this.folder = join(outFolder(project), '.drafts');
  }

  private pathOf(file: string): string {
    return join(this.folder, `${sha256(portablePath(this.project.root, file)).slice(0, 16)}.json`);
  }

  private read(path: string): Draft | undefined {
    const { version, draft } = (parseJson(readIfPresent(path) ?? '') ?? {}) as { version?: number; draft?: Draft };
    if (version !== DRAFT_VERSION || typeof draft?.file !== 'string' || !Array.isArray(draft.steps)) return undefined;
    return { ...draft, file: resolve(this.project.root, draft.file) };
  }

  find(file: string): Draft | undefined {
    const draft = this.read(this.pathOf(file));
    return draft && { ...draft, file };
  }

  list(): Draft[] {
    return listIfPresent(this.folder).flatMap(
      ({ name }) => (name.endsWith('.json') && this.read(join(this.folder, name))) || [],
    );
  }

  /** A crash leaves either the draft before or this one, never half of one. */
  keep(draft: Draft): void {
    const path = this.pathOf(draft.file);
    ignoreInGit(dirname(this.folder));
    mkdirSync(this.folder, { recursive: true });
    const portable = { ...draft, file: portablePath(this.project.root, draft.file) };
    writeFileSync(`${path}.tmp`, JSON.stringify({ version: DRAFT_VERSION, draft: portable }), { mode: 0o600 });
    renameSync(`${path}.tmp`, path);
  }

  remove(file: string): void {
    for (const suffix of ['', '.tmp']) rmSync(this.pathOf(file) + suffix, { force: true });
    removeIfEmpty(this.folder);
  }
}
