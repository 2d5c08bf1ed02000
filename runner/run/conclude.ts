import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { framePath, VIDEO_FILE, WINDOW_FILE, windowPaths } from '../../shared/artifacts/names.ts';
import { summaryArtifacts } from '../../shared/artifacts/summaries.ts';
import { sha256 } from '../../shared/hash.ts';
import { mapStrings } from '../../shared/scenario/placeholders.ts';
import { screenSignature } from '../../shared/screen/compare.ts';
import type { Scrubber } from '../../shared/screen/scrub.ts';
import { showControls } from '../../shared/text.ts';
import type { EventOf, Problem } from '../../shared/trace/events.ts';
import { captureOfKind, failures, maskedCaptures, type Run } from '../../shared/trace/run.ts';
import { errorMessage } from '../errors.ts';
import { judgeGoldens } from '../golden/judge.ts';
import type { StreamArtifacts } from '../store/stream-artifacts.ts';
import type { TraceWriter } from '../store/trace-writer.ts';
import { writeArtifact } from '../store/write-artifacts.ts';
import type { Captures } from './captures.ts';
import type { RunPlan, RunResult } from './plan.ts';

export interface Conclusion {
  plan: RunPlan;
  trace: TraceWriter;
  scrubber: Scrubber;
  captures: Captures;
  stream: StreamArtifacts;
  /** The likeliest cause first. */
  problems: Problem[];
  blocked: boolean;
  /** Says what went wrong in writing the trace, if anything has. */
  storageError(): unknown;
}

export function storageProblem(error: unknown): Problem {
  return { kind: 'error', message: showControls(`the artifacts could not be written: ${errorMessage(error)}`) };
}

function keepFailureFrame({ trace: { run }, captures, plan }: Conclusion): void {
  const [failure] = failures(run);
  // These are about what the program drew, of which little is left once it has exited.
  const drawn =
    !failure?.capture && (failure?.kind === 'newlines' || failure?.kind === 'golden')
      ? captureOfKind(run, 'last-fullscreen')
      : undefined;
  const frame = drawn ?? run.captures.find(({ name }) => name === failure?.capture) ?? captureOfKind(run, 'final');
  if (!failure || !frame) return;
  captures.keep(
    'failure',
    frame.screen,
    frame.window && readFileSync(join(plan.folder, framePath(frame, WINDOW_FILE))),
  );
}

function verdictOf(run: Run, blocked: boolean): Pick<EventOf<'verdict'>, 'status' | 'reason'> {
  const [failure] = failures(run);
  return { status: blocked ? 'BLOCKED' : failure ? 'FAILED' : 'PASSED', reason: failure?.message ?? '' };
}

function resultOf(run: Run, { loaded, variant, folder }: RunPlan, blocked: boolean): RunResult {
  const stepAt = (index: number | undefined) => {
    const step = index === undefined ? undefined : run.steps[index];
    return step && { action: step.action, summary: step.summary, line: step.line };
  };
  return {
    name: loaded.name,
    file: loaded.file,
    variant,
    ...verdictOf(run, blocked),
    artifacts: folder,
    durationMs: Math.round(run.duration),
    problems: run.problems.map((problem) => ({ ...problem, at: stepAt(problem.step) })),
    screen: captureOfKind(run, 'failure')?.screen,
    screensHash:
      variant &&
      sha256(
        maskedCaptures(run)
          .map(({ screen }) => screenSignature(screen))
          .join('\f'),
      ),
    screenshots: [...windowPaths(run), ...(run.stream?.video ? [VIDEO_FILE] : [])].map((path) => join(folder, path)),
  };
}

/** Judges the goldens, writes every artifact and gives the verdict. A run whose evidence is not whole has failed. */
export async function conclude(conclusion: Conclusion): Promise<RunResult> {
  const { plan, trace, scrubber, problems, blocked } = conclusion;
  const { run } = trace;
  const record = (problem: Problem): void => {
    const clean = mapStrings(problem, (text, [key]) =>
      key === 'kind' || key === 'capture' ? text : showControls(scrubber.text(text)),
    );
    trace.add('problem', { problem: clean });
  };
  const writeSummaries = (): void => {
    const verdict = { type: 'verdict' as const, time: trace.time, offset: trace.offset, ...verdictOf(run, blocked) };
    for (const [path, content] of summaryArtifacts({ ...run, verdict })) writeArtifact(plan.folder, path, content);
  };
  problems.forEach(record);
  for (const work of [
    () => conclusion.stream.finish(),
    () => judgeGoldens(run, plan.loaded, plan.folder).forEach(record),
    () => keepFailureFrame(conclusion),
    writeSummaries,
  ]) {
    try {
      await work();
    } catch (error) {
      if (!run.problems.some(({ kind }) => kind === 'error')) record(storageProblem(error));
    }
  }
  // The verdict comes last, so a run that is killed before its evidence is whole never reads as passed.
  trace.add('verdict', verdictOf(run, blocked));
  trace.close();
  const lateError = conclusion.storageError();
  if (lateError && failures(run).length === 0) {
    run.problems.push(storageProblem(lateError));
    rmSync(join(plan.folder, 'manifest.tsv'), { force: true });
  }
  return resultOf(run, plan, blocked);
}
