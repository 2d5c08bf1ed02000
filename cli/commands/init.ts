import { existsSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { distFile } from '../../runner/dist.ts';
import { UsageError } from '../../runner/errors.ts';
import { isInside, portablePath } from '../../runner/paths.ts';
import { findRoot, loadProject, PROJECT_FILE, type Project } from '../../runner/project/project.ts';
import { Recorder } from '../../runner/recorder/recorder.ts';
import { Recording } from '../../runner/recorder/recording.ts';
import { saveConflict } from '../../runner/recorder/save.ts';
import { draftOfNew, loadValid } from '../../runner/recorder/setup.ts';
import type { Draft } from '../../shared/recording/model.ts';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { EXIT } from '../exit-codes.ts';
import { interruption } from '../interruption.ts';
import type { Call } from '../options.ts';
import { stdoutColors } from '../output/colors.ts';
import { print, shellPath, showPath } from '../output/print.ts';
import { framedScreen } from '../output/screens.ts';
import { verificationReport } from '../record/report.ts';

/** A program that has shown nothing new for this long is taken to have started, as a person would take it. */
const STARTED_AFTER_MS = 700;
const MAX_START_MS = 4000;

const PROJECT = `# This file marks the project's root. Every scenario inherits the keys under defaults.
defaults:
  timeout: 5s
`;

const GREETER = `description: Greets whoever types a name
target:
  command:
    # Put your own program here, such as [./bin/app, --flag]. It never runs through a shell.
    argv: [node, greet.mjs]
files:
  greet.mjs: |
    import { createInterface } from 'node:readline/promises';
    const terminal = createInterface({ input: process.stdin, output: process.stdout });
    const name = await terminal.question('Your name: ');
    console.log(\`Hello, \${name}!\`);
    terminal.close();
golden: true
steps:
  - waitForText: "Your name:"
  - sendText: Ada
  - capture: typed
  - sendKeys: Enter
  - waitForText: Hello, Ada!
  - assertProcessExited: 0
`;

/** Lets editors complete and check a file, where ttyproof is installed in the project. */
function schemaComment(name: string, root: string): string {
  const schema = distFile(`${name}.schema.json`);
  return isInside(root, schema) ? `# yaml-language-server: $schema=${portablePath(process.cwd(), schema)}\n` : '';
}

function firstDraft(project: Project, argv: string[]): Draft {
  const file = resolve(`${basename(argv[0] ?? 'hello').replace(/[^\w-].*/, '') || 'app'}.scenario.yaml`);
  const draft = draftOfNew(project, file, { argv: argv.length > 0 ? argv : ['node'], files: {} }, process.cwd());
  const source = schemaComment('scenario', project.root) + (argv.length > 0 ? draft.source : GREETER);
  return { ...draft, source, after: loadValid(project, file, source).scenario.steps.length };
}

/** Records the program's start with nobody at the keys. The recorder chooses the wait, the masks and the checks. */
async function recordStart(recording: Recording): Promise<RecorderState> {
  let state: RecorderState | undefined;
  let lastOutput: number | undefined;
  const recorder = new Recorder(recording, {
    onState(next) {
      state = next;
    },
    onScreen() {
      if (recorder.emulator?.offset) lastOutput = performance.now();
    },
  });
  const signal = interruption();
  signal.addEventListener('abort', () => void recorder.close());
  try {
    await recorder.command({ type: 'restart' });
    const deadline = performance.now() + MAX_START_MS;
    const remaining = (): number => Math.min((lastOutput ?? deadline) + STARTED_AFTER_MS, deadline) - performance.now();
    while (!state?.exit && remaining() > 0) await sleep(Math.min(remaining(), 50), undefined, { signal });
    await recorder.command({ type: 'verify' });
    if (state?.verification?.passed) await recorder.command({ type: 'save', overwrite: false });
    return state as RecorderState;
  } finally {
    await recorder.close();
    recording.forget();
  }
}

export async function init(call: Call): Promise<number> {
  const root = findRoot(process.cwd()) ?? process.cwd();
  const project = loadProject(root);
  const draft = firstDraft(project, [...call.paths, ...call.rest]);
  const conflict = saveConflict(project, draft);
  if (conflict) throw new UsageError(`${conflict}, and init overwrites nothing`);
  // The scenario is yet to be written, so like an existing one it gets only the guards that it needs to pass.
  const recording = new Recording(project, { ...draft, continues: true });
  const { verification, saved } = await recordStart(recording);
  if (!verification) return EXIT.failed;
  const colors = stdoutColors();
  const proposals = verification.proposals.filter(({ accepted }) => accepted);
  print(`${verificationReport({ ...verification, proposals }, colors)}\n`);
  const last = recording.stepsSoFar.at(-1);
  if (last?.action === 'assertProcessExited' && last.code !== 0 && verification.passed) {
    const screen = verification.screen ? framedScreen(verification.screen, colors) : [];
    print(
      [
        colors.yellow(`The program ${describeExit(last)}, and the scenario expects that. Is it meant to?`),
        ...screen,
      ].join('\n'),
    );
  }
  const projectFile = join(root, PROJECT_FILE);
  if (!existsSync(projectFile)) {
    writeFileSync(projectFile, schemaComment('project', root) + PROJECT, { flag: 'wx' });
    print(`Created ${showPath(projectFile)}`);
  }
  if (!saved) writeFileSync(draft.file, verification.source, { flag: 'wx' });
  if (!saved || saved.failure) {
    print(`Created ${showPath(draft.file)}, which does not pass yet. Edit it, then: ttyproof run`);
    return EXIT.failed;
  }
  print(`Created ${showPath(draft.file)} and its goldens\n`);
  print(`Run it:    ttyproof run\nAdd steps: edit the file, or ttyproof record ${shellPath(draft.file)}`);
  return EXIT.passed;
}
