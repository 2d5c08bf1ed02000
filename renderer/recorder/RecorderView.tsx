import './recorder.css';
import './setup.css';
import './steps.css';
import { useEffect } from 'react';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { send } from '../app/bridge.ts';
import { Ask } from './Ask.tsx';
import { Header } from './Header.tsx';
import { Result } from './Result.tsx';
import { Session } from './Session.tsx';
import { Setup } from './Setup.tsx';
import { attempt, RecordingContext, useRecorder } from './store.ts';

function MissingSecrets({ names }: { names: string[] }) {
  const question = {
    title: 'The steps type secrets',
    explanation: 'They were stored nowhere, so the program can only be taken up to here if you give them again.',
    fields: names.map((label) => ({ label, secret: true })),
    action: 'Go on',
    submit: (values: string[]) =>
      attempt({
        type: 'restart',
        secrets: Object.fromEntries(names.map((name, index) => [name, values[index] ?? ''])),
      }),
  };
  const cancel = (): void => {
    if (useRecorder.getState().state?.missingSecrets) send('record:close', { discard: false });
  };
  return <Ask question={question} onClose={cancel} />;
}

function Recording({ state }: { state: RecorderState }) {
  return (
    <RecordingContext value={state}>
      <Header />
      {state.phase === 'starting' || state.phase === 'recording' ? <Session /> : <Result />}
      {state.missingSecrets && <MissingSecrets names={state.missingSecrets} />}
    </RecordingContext>
  );
}

export function RecorderView() {
  const state = useRecorder((store) => store.state);
  useEffect(() => send('record:attach'), []);
  return <div className="pane recorder">{state ? <Recording state={state} /> : <Setup />}</div>;
}
