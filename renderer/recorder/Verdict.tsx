import { Scissors } from 'lucide-react';
import type { Proposal, Verification } from '../../shared/recording/model.ts';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { count, formatDuration } from '../../shared/text.ts';
import { problemFacts } from '../../shared/trace/problem.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/States.tsx';
import { Badge, type DisplayStatus, StatusIcon } from '../ui/Status.tsx';
import { attempt, useRecorder, useRecording } from './store.ts';
import { YamlLine } from './YamlLine.tsx';

const GOLDENS = {
  created: 'Its first goldens are saved too, with a receipt.',
  pending: 'Its goldens have changed. It fails until that change is reviewed.',
  unchanged: 'Its goldens have not changed.',
  none: 'It has no goldens.',
};

function headline({ phase, progress, verification, saved, file }: RecorderState): [DisplayStatus, string, string] {
  if (phase === 'verifying') return ['RUNNING', 'Replaying from a fresh workspace', progress ?? 'Stopping the program'];
  if (saved?.failure) return ['FAILED', `Saved ${file}, but its first run failed`, saved.failure];
  if (saved) return ['PASSED', `Saved ${file}`, GOLDENS[saved.goldens]];
  if (!verification) return ['FAILED', 'The recording could not be replayed', 'Its draft is kept.'];
  const { failure, replays } = verification;
  if (failure)
    return [
      'FAILED',
      failure.step === undefined ? 'The replay failed' : `Step ${failure.step + 1} failed in the replay`,
      failure.message,
    ];
  const passed = `${replays.length} of ${count(replays.length, 'replay')} passed`;
  return ['PASSED', passed, 'Each ran this very file, from a fresh workspace.'];
}

function ProposalRow({ proposal: { label, reason, accepted }, locked }: { proposal: Proposal; locked: boolean }) {
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={accepted}
          disabled={locked}
          onChange={() => attempt({ type: 'choose', label, accepted: !accepted })}
        />
        <span>
          <YamlLine text={label} />
          <span className="muted reason">{reason}</span>
        </span>
      </label>
    </li>
  );
}

function Findings({ verification: { failure, failedAt, repairs, surprises } }: { verification: Verification }) {
  const { later } = useRecording();
  const drop = (
    <Button icon={Scissors} onClick={() => attempt({ type: 'verify', replaceRest: true })}>
      Drop {count(later.length, 'step')}
    </Button>
  );
  return (
    <>
      {failure && (
        <dl className="verdict-facts">
          {problemFacts(failure).map(([label, value]) => (
            <div key={label + value}>
              <dt className="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {failedAt?.later && (
        <Notice tone="warn" actions={drop}>
          The file's later steps do not follow from the recorded ones.
        </Notice>
      )}
      {repairs.map((repair) => (
        <Notice key={repair}>{repair}</Notice>
      ))}
      {surprises.map((surprise) => (
        <Notice key={surprise} tone="warn">
          The replays differ from what you saw in {surprise}
        </Notice>
      ))}
    </>
  );
}

export function Verdict() {
  const state = useRecording();
  const refusal = useRecorder((store) => store.refusal);
  const { verification, phase, secrets, conflict } = state;
  const [status, title, detail] = headline(state);
  const isCurrent = verification && phase !== 'verifying';
  return (
    <section className="verdict" aria-label="Result">
      <div className="verdict-head">
        <StatusIcon status={status} />
        <div role="status">
          <h2>{title}</h2>
          <p className="muted">{detail}</p>
        </div>
        {isCurrent &&
          verification.replays.map(({ passed, durationMs }, index) => (
            <Badge key={index} tone={passed ? 'neutral' : 'fail'} title={`Replay ${index + 1}`}>
              {formatDuration(durationMs)}
            </Badge>
          ))}
      </div>
      {refusal && <Notice tone="fail">{refusal}</Notice>}
      {conflict && <Notice tone="warn">{conflict}. You will be asked before it is overwritten.</Notice>}
      {isCurrent && <Findings verification={verification} />}
      {secrets.length > 0 && <Notice tone="accent">A run needs {secrets.join(', ')} in its environment.</Notice>}
      {verification && verification.proposals.length > 0 && (
        <>
          <h3 className="section-title">Proposed from the replays</h3>
          <ul className="proposals">
            {verification.proposals.map((proposal) => (
              <ProposalRow key={proposal.label} proposal={proposal} locked={phase !== 'reviewing'} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
