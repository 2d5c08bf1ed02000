import { ArrowLeft, CircleDot, GitCompareArrows, Keyboard, ListChecks, Save, ShieldCheck, X } from 'lucide-react';
import { useState } from 'react';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { count } from '../../shared/text.ts';
import { send } from '../app/bridge.ts';
import { showView } from '../app/store.ts';
import { projectListing } from '../project/store.ts';
import { reviewScenario } from '../review/decisions.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Badge, type Tone } from '../ui/Status.tsx';
import { Ask } from './Ask.tsx';
import { attempt, perform, useRecording } from './store.ts';

const PHASES: Record<RecorderState['phase'], [string, Tone]> = {
  starting: ['Starting', 'accent'],
  recording: ['Recording', 'fail'],
  verifying: ['Verifying', 'accent'],
  reviewing: ['Not saved', 'warn'],
  saved: ['Saved', 'pass'],
};

function close(discard: boolean): void {
  send('record:close', { discard });
}

function KeyCounter() {
  const { keyEvents, maxKeyEvents } = useRecording();
  const over = keyEvents > (maxKeyEvents ?? keyEvents);
  return (
    <Badge tone={over ? 'warn' : 'neutral'} title="Key events so far. Their number is proposed as max_key_events.">
      <Keyboard aria-hidden />
      {maxKeyEvents === undefined ? count(keyEvents, 'key') : `${keyEvents} of ${count(maxKeyEvents, 'key')}`}
    </Badge>
  );
}

function LeaveDialog({ onClose }: { onClose(): void }) {
  const footer = (
    <>
      <Button variant="danger" onClick={() => close(true)}>
        Discard
      </Button>
      <Button variant="primary" data-autofocus onClick={() => close(false)}>
        Keep the draft
      </Button>
    </>
  );
  return (
    <Dialog title="Stop without saving?" onClose={onClose} footer={footer}>
      <p className="muted">A draft can be resumed later, here or with ttyproof record.</p>
    </Dialog>
  );
}

export function Header() {
  const { phase, file, argv, steps, verification, conflict, saved } = useRecording();
  const [dialog, setDialog] = useState<'leave' | 'overwrite'>();
  const [label, tone] = PHASES[phase];
  const show = (): void => {
    close(false);
    projectListing.setState({ selected: file, chosen: true });
    if (saved?.goldens === 'pending') reviewScenario(file);
    else showView('scenarios');
  };
  const next = saved
    ? saved.goldens === 'pending'
      ? { title: 'Review the goldens', icon: GitCompareArrows, run: show }
      : { title: 'Show the scenario', icon: ListChecks, run: show }
    : phase === 'verifying' || phase === 'reviewing'
      ? {
          title: 'Save',
          icon: Save,
          disabled: phase === 'verifying' || !verification?.passed,
          run: () => (conflict ? setDialog('overwrite') : attempt({ type: 'save', overwrite: false })),
        }
      : {
          title: 'Finish and verify',
          icon: ShieldCheck,
          disabled: phase === 'starting',
          run: () => attempt({ type: 'verify' }),
        };
  const { icon, ...command } = next;
  useCommands([{ id: 'recorder-next', group: 'Recorder', shortcut: 'Mod+S', inFields: true, ...command }]);
  const overwrite = {
    title: 'Overwrite?',
    explanation: `${conflict}. Saving replaces it.`,
    fields: [],
    action: 'Overwrite',
    submit: () => perform({ type: 'save', overwrite: true }),
  };
  return (
    <header className="toolbar recorder-header">
      <Badge tone={tone}>
        {phase === 'recording' && <CircleDot aria-hidden />}
        {label}
      </Badge>
      <h1 className="truncate">{file}</h1>
      <code className="truncate muted">{argv.join(' ')}</code>
      <span className="spacer" />
      <KeyCounter />
      {phase === 'reviewing' && (
        <Button icon={ArrowLeft} onClick={() => attempt({ type: 'restart' })}>
          Back to recording
        </Button>
      )}
      {saved && <Button onClick={() => close(false)}>Record another</Button>}
      <Button variant="primary" icon={icon} disabled={command.disabled} onClick={command.run}>
        {command.title}
      </Button>
      {!saved && (
        <IconButton
          icon={X}
          label="Stop recording"
          onClick={() => (steps.length > 0 ? setDialog('leave') : close(true))}
        />
      )}
      {dialog === 'leave' && <LeaveDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'overwrite' && <Ask question={overwrite} onClose={() => setDialog(undefined)} />}
    </header>
  );
}
