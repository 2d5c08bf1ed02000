import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type BrowserWindow, dialog } from 'electron';
import { parseArgsStringToArgv } from 'string-argv';
import { isInside, portablePath } from '../runner/paths.ts';
import { loadProject, type Project } from '../runner/project/project.ts';
import { Drafts } from '../runner/recorder/drafts.ts';
import { Recorder } from '../runner/recorder/recorder.ts';
import { Recording } from '../runner/recorder/recording.ts';
import { draftOfExisting, draftOfNew, fixture } from '../runner/recorder/setup.ts';
import type { Draft } from '../shared/recording/model.ts';
import type { RecorderState, SetupForm } from '../shared/recording/protocol.ts';
import type { Snapshot } from '../shared/screen/snapshot.ts';
import type { Desk } from './desk.ts';
import type { Handlers } from './ipc.ts';
import { adoptLoginPath } from './login-path.ts';
import { beforeQuit } from './quit.ts';

/** An echo goes out at once. A flood goes out no faster than the window could paint it. */
const FRAME_MS = 8;

/** The window is sent the emulator's frames, never bytes: it has no query to answer, and no flood to fall behind on. */
class OpenRecorder {
  readonly recorder: Recorder;
  private state: RecorderState | undefined;
  private shown: Snapshot | undefined;
  private shownAt = 0;
  private due = false;

  constructor(
    readonly recording: Recording,
    private readonly desk: Desk,
  ) {
    this.recorder = new Recorder(recording, {
      onScreen: () => this.showSoon(),
      onState: (state) => {
        if (!isDeepStrictEqual(state, this.state)) desk.emit('record:state', state);
        this.state = state;
      },
    });
  }

  announce(): void {
    this.desk.emit('record:state', this.state);
    if (this.shown) this.desk.emit('record:screen', this.shown);
  }

  private showSoon(): void {
    if (this.due) return;
    this.due = true;
    const rest = this.shownAt + FRAME_MS - performance.now();
    if (rest > 0) setTimeout(() => this.show(), rest);
    else setImmediate(() => this.show());
  }

  private show(): void {
    this.due = false;
    const screen = this.recorder.emulator?.frame();
    // The start of a synchronized frame changes nothing yet, and must not hold up its end.
    if (!screen || isDeepStrictEqual(screen, this.shown)) return;
    [this.shown, this.shownAt] = [screen, performance.now()];
    this.desk.emit('record:screen', screen);
  }
}

function fileIn({ root }: Project, path: string): string {
  const file = resolve(root, path);
  if (!isInside(root, file)) throw new Error(`${path} is outside the project`);
  return file;
}

function draftOfForm(project: Project, { command, file: path, description, fixtures, ...rest }: SetupForm): Draft {
  const file = fileIn(project, path);
  const files = fixtures.map(({ path: name, content, from }) => {
    const source = from && resolve(project.root, from);
    if (source && !existsSync(source)) throw new Error(`the fixture ${from} does not exist`);
    return [name, source ? fixture(file, source) : content];
  });
  // The blanks inside a placeholder do not part arguments.
  const joined = command.replace(/\$\{\{ *(\S+?) *\}\}/g, (_, name) => `\${{${name}}}`);
  const argv = parseArgsStringToArgv(joined).map((word) =>
    word.replace(/\$\{\{(\S+?)\}\}/g, (_, name) => `\${{ ${name} }}`),
  );
  const setup = { ...rest, argv, description: description || undefined, files: Object.fromEntries(files) };
  return draftOfNew(project, file, setup, project.root);
}

export function recorderHandlers(desk: Desk, window: BrowserWindow): Handlers<'record'> {
  let open: OpenRecorder | undefined;
  const project = (): Project => loadProject(desk.project.folder);
  const close = async (discard = false): Promise<void> => {
    const closing = open?.recorder.close();
    if (discard) open?.recording.forget();
    open = undefined;
    desk.emit('record:state', undefined);
    await closing;
  };
  const start = async (draft: Draft): Promise<void> => {
    const recording = new Recording(project(), draft);
    await adoptLoginPath();
    const closing = close();
    const started = new OpenRecorder(recording, desk);
    open = started;
    await closing;
    await started.recorder.command({ type: 'restart' }).catch(async (error) => {
      if (open !== started) return;
      await close();
      throw error;
    });
  };
  const startFresh = (draft: Draft): Promise<void> => {
    if (new Drafts(project()).find(draft.file))
      throw new Error(`${basename(draft.file)} has an unsaved recording: resume or discard that first`);
    return start(draft);
  };
  beforeQuit(close);

  return {
    'record:attach': () => open?.announce(),
    'record:new': (form) => startFresh(draftOfForm(project(), form)),
    'record:continue': ({ id, after }) =>
      startFresh(draftOfExisting(project(), desk.project.catalog.item(id).file, after)),
    'record:drafts': () =>
      new Drafts(project())
        .list()
        .map(({ file, steps }) => ({ file: portablePath(desk.project.folder, file), steps: steps.length })),
    'record:resume': ({ file }) => {
      const draft = new Drafts(project()).find(fileIn(project(), file));
      if (!draft) throw new Error(`${file} has no unsaved recording`);
      return start(draft);
    },
    'record:discard': ({ file }) => new Drafts(project()).remove(fileIn(project(), file)),
    'record:pick': async (kind) => {
      const { folder } = desk.project;
      const properties = [kind === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'] as const;
      const { filePaths } = await dialog.showOpenDialog(window, { defaultPath: folder, properties: [...properties] });
      return filePaths.map((path) => portablePath(folder, path));
    },
    'record:command': async (command) => {
      if (!open) throw new Error('nothing is being recorded');
      await open.recorder.command(command);
      if (command.type === 'save') await desk.refresh();
    },
    'record:close': ({ discard }) => close(discard),
  };
}
