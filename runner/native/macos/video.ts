import { createHash, randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { release, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { distFile } from '../../dist.ts';
import type { Scope } from '../scope.ts';
import { cacheFolder, firstLine, runTool } from '../tool.ts';

/** The video shows the start of a longer run, so that a stuck one cannot fill the disk. */
const MAX_SECONDS = 120;
/** For the recorder to start, and again to finish its file. */
const PATIENCE_MS = 10_000;
/** SCRecordingOutput came with macOS 15. */
const MIN_DARWIN_VERSION = 24;

/** What video needs and lacks, as a remedy. Runs go ahead without one. */
export async function videoMissing(scope: Scope): Promise<string | undefined> {
  if (Number.parseInt(release(), 10) < MIN_DARWIN_VERSION) return 'It needs macOS 15 or later.';
  // Without the tools, xcrun would open a dialog that offers them.
  const { ok } = await runTool(scope, 'xcode-select', ['--print-path']);
  return ok ? undefined : 'It needs the Swift compiler: run xcode-select --install.';
}

/** Compiles the recorder once for each version of its source. */
async function buildRecorder(scope: Scope): Promise<string | undefined> {
  const source = distFile('recorder.swift');
  const digest = createHash('sha256').update(readFileSync(source)).digest('hex');
  const program = join(cacheFolder(scope), `recorder-${digest.slice(0, 16)}`);
  if (existsSync(program)) return program;
  const draft = `${program}.${randomUUID()}`;
  const { ok } = await runTool(scope, 'xcrun', ['swiftc', '-parse-as-library', '-O', '-o', draft, source]);
  if (!ok) return undefined;
  renameSync(draft, program);
  return program;
}

/** Starts an MP4 of one window, if it can. The function that it gives ends it, and gives a file for the caller to move. */
export async function recordWindow(
  scope: Scope,
  windowId: string,
): Promise<(() => Promise<string | undefined>) | undefined> {
  const program = (await videoMissing(scope)) ? undefined : await scope.wait(buildRecorder(scope));
  if (!program) return undefined;
  const draft = join(scope.owner.tempFolder(), 'window.mp4');
  const recorder = scope.owner.spawn(program, [windowId, draft, String(MAX_SECONDS)], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  // It may have reached its bound and gone.
  recorder.stdin?.on('error', () => {});
  const finished = new Promise<boolean>((resolve) => {
    recorder.on('error', () => resolve(false)).on('close', (code) => resolve(code === 0));
  });
  const patiently = async <Value>(work: Promise<Value>): Promise<Value> => {
    const timer = setTimeout(() => recorder.kill('SIGKILL'), PATIENCE_MS);
    return work.finally(() => clearTimeout(timer));
  };

  await patiently(Promise.race([firstLine(recorder.stdout as Readable), finished]));
  return async () => {
    recorder.stdin?.end();
    if (!(await patiently(finished)) || !existsSync(draft)) return undefined;
    const video = join(tmpdir(), `ttyproof-${randomUUID()}.mp4`);
    copyFileSync(draft, video);
    return video;
  };
}
