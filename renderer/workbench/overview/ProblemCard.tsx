import { Binary, CircleX, GitCompare, Keyboard, Ruler, Stamp, TriangleAlert } from 'lucide-react';
import { lineWidth } from '../../../shared/artifacts/tables.ts';
import { count } from '../../../shared/text.ts';
import type { Problem } from '../../../shared/trace/events.ts';
import { problemFacts } from '../../../shared/trace/problem.ts';
import type { Run } from '../../../shared/trace/run.ts';
import { Button } from '../../ui/Button.tsx';
import { Controls } from '../parts/Controls.tsx';
import { type Fact, Facts } from '../parts/Facts.tsx';
import { sentence } from '../parts/format.ts';
import { useActions, useTriage } from '../state/context.ts';
import { GoldenRows } from './GoldenRows.tsx';

/** A check's message says this in a sentence. Here it stands as it does for a step. */
function expectation({ kind, rows = [], capture }: Problem, run: Run): Pick<Problem, 'expected' | 'actual'> {
  const screen = run.captures.find(({ name }) => name === capture)?.screen;
  const line = screen?.lines[(rows[0] ?? 0) - 1];
  if (kind === 'newlines') return { expected: '␍␊', actual: '␊ alone' };
  if (kind === 'budget')
    return {
      expected: `at most ${count(run.header.maxKeyEvents ?? 0, 'key event')}`,
      actual: count(run.keystrokes.length, 'key event'),
    };
  if (kind === 'overflow' && screen && line)
    return {
      expected: `at most ${count(screen.cols, 'cell')}`,
      actual: `${count(lineWidth(line, screen.cols), 'cell')} in row ${rows[0]}`,
    };
  return {};
}

function factsOf(problem: Problem, run: Run): Fact[] {
  const joined = {
    ...expectation(problem, run),
    ...problem,
    details: problem.details?.length ? [problem.details.join('\n')] : [],
  };
  return problemFacts(joined);
}

/** The ways from a problem towards its cause. */
function Leads({ problem }: { problem: Problem }) {
  const triage = useTriage();
  const { landmarks, run } = triage;
  const { reviewGoldens } = useActions();
  const { kind, offset, rows } = problem;
  const [cause, frame] = [landmarks.causing(problem), landmarks.showing(problem)];
  const key = landmarks.keyAt(cause);
  return (
    <div className="leads">
      {offset !== undefined && (
        <Button icon={Binary} onClick={() => triage.goTo(cause, { byte: offset, tab: 'bytes' })}>
          Show the bytes
        </Button>
      )}
      {kind === 'overflow' && (
        <Button icon={Ruler} onClick={() => triage.goTo(frame, { row: rows?.[0], tab: 'widths' })}>
          Show the widths
        </Button>
      )}
      {(kind === 'golden' || kind === 'step') && run.start && (
        <Button
          icon={GitCompare}
          onClick={() => triage.goTo(frame, { tab: 'diff', baseline: kind === 'golden' ? 'golden' : 'passed' })}
        >
          {kind === 'golden' ? 'Show the diff' : 'Diff with the last pass'}
        </Button>
      )}
      {key >= 0 && (
        <Button icon={Keyboard} onClick={() => triage.goTo(landmarks.afterKey(key), { cell: undefined })}>
          Go to key {key + 1}
        </Button>
      )}
      {kind === 'golden' && reviewGoldens && (
        <Button icon={Stamp} onClick={reviewGoldens}>
          Review goldens
        </Button>
      )}
    </div>
  );
}

export function ProblemCard({ problem, open }: { problem: Problem; open: boolean }) {
  const triage = useTriage();
  const Icon = problem.note ? TriangleAlert : CircleX;
  const step = triage.run.steps[problem.step ?? -1];
  return (
    <article className="problem" data-tone={problem.note ? 'warn' : 'fail'}>
      <button type="button" className="problem-title" aria-expanded={open} onClick={() => triage.showProblem(problem)}>
        <Icon aria-hidden />
        <span className={open ? undefined : 'truncate'}>
          <Controls>{sentence(problem.message)}</Controls>
        </span>
      </button>
      {open && (
        <div className="problem-body">
          {problem.kind === 'golden' && <GoldenRows capture={problem.capture} />}

          <Facts
            facts={[
              ...factsOf(problem, triage.run),
              ['Step', step && `${(problem.step ?? 0) + 1}: ${step.action} ${step.summary}`],
            ]}
          />
          <Leads problem={problem} />
        </div>
      )}
    </article>
  );
}
