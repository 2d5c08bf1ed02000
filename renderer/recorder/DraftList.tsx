import { useEffect, useState } from 'react';
import type { DraftSummary } from '../../shared/recording/protocol.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/States.tsx';
import { toastError } from '../ui/toasts.tsx';
import { Ask } from './Ask.tsx';

/** The recordings that were left, or cut short by a crash. */
export function DraftList() {
  const [drafts, setDrafts] = useState<DraftSummary[]>([]);
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => void call('record:drafts').then(setDrafts, toastError), []);
  const discarding = (file: string) => ({
    title: 'Discard this recording?',
    explanation: `The unsaved steps of ${file} will be lost.`,
    fields: [],
    action: 'Discard',
    submit: () => call('record:discard', { file }).then(() => setDrafts(drafts.filter((draft) => draft.file !== file))),
  });
  return (
    <>
      {drafts.map(({ file, steps }) => {
        const actions = (
          <>
            <Button variant="ghost" onClick={() => setDoomed(file)}>
              Discard
            </Button>
            <Button onClick={() => call('record:resume', { file }).catch(toastError)}>Resume</Button>
          </>
        );
        return (
          <Notice key={file} tone="accent" actions={actions}>
            <code>{file}</code> has {count(steps, 'unsaved step')}.
          </Notice>
        );
      })}
      {doomed && <Ask question={discarding(doomed)} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
