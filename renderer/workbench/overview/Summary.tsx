import { count, showControls } from '../../../shared/text.ts';
import { isImportedCast } from '../../../shared/trace/import-cast.ts';
import { describeExit, runStatus } from '../../../shared/trace/run.ts';
import { Notice } from '../../ui/States.tsx';
import { Facts } from '../parts/Facts.tsx';
import { sentence } from '../parts/format.ts';
import { useRun, useTriage } from '../state/context.ts';

export function Summary() {
  const { live } = useTriage().source;
  const run = useRun();
  const { argv, profile, checks, startedAt, platform, secrets } = run.header;
  const { start, exit, stream, verdict, steps, files, problems } = run;
  const judged = !isImportedCast(run);
  const started = new Date(startedAt);
  const changed = files.filter(({ state }) => state !== 'unchanged').map(({ path, state }) => `${path} (${state})`);
  const stillRunning = live ? 'running' : 'still running at the end';
  return (
    <>
      {judged && runStatus(run) === 'PASSED' && (
        <Notice tone="pass">Passed: {count(steps.length, 'step')}, and every check.</Notice>
      )}
      {verdict?.reason && problems.length === 0 && <Notice tone="warn">{sentence(verdict.reason)}</Notice>}
      <div className="summary">
        <h3 className="section-title">Run</h3>
        <Facts
          facts={[
            ['Command', argv.length > 0 && <code key="argv">{showControls(argv.join(' '))}</code>],
            ['Target', exit ? describeExit(exit) : judged && start && stillRunning],
            [
              'Terminal',
              start && `${start.cols}×${start.rows}${start.host ? ` in ${start.host.name} ${start.host.version}` : ''}`,
            ],
            ['Profile', judged && profile],
            ['Checks', judged && `newlines: ${checks.newlines}, overflow: ${checks.overflow}`],
            ['Bare LFs', stream?.bareLf],
            ['Files', changed.length > 0 && showControls(changed.slice(0, 20).join(', '))],
            ['Secrets', secrets.length > 0 && `${secrets.join(', ')}: replaced by filler`],
            ['Started', !Number.isNaN(started.getTime()) && `${started.toLocaleString()} on ${platform}`],
          ]}
        />
      </div>
    </>
  );
}
