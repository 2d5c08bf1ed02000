import { useMemo, useState } from 'react';
import { reviewChange } from '../../shared/golden/changes.ts';
import type { ChangeContent } from '../../shared/listing.ts';
import { call } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { ScreenDiff } from '../diff/ScreenDiff.tsx';
import { readRunFile } from '../project/run-source.ts';
import { ScreenView } from '../terminal/ScreenView.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorState, Loading, Notice } from '../ui/States.tsx';
import { MAX_PICTURE_BYTES, Picture } from '../workbench/parts/Picture.tsx';
import { ReceiptCard } from './Receipts.tsx';
import { GuardsDiff, TextDiff } from './TextDiffs.tsx';

function Screenshot({ folder, path, label }: ChangeContent['screenshots'][number]) {
  const { value: bytes } = useRequest(folder + path, () => readRunFile(folder, path, 0, MAX_PICTURE_BYTES));
  const [enlarged, setEnlarged] = useState(false);
  const picture = bytes && <Picture bytes={bytes} type="png" label={`The native window: ${label}`} />;
  return (
    <>
      <button type="button" className="review-screenshot muted" title="Enlarge" onClick={() => setEnlarged(true)}>
        {picture}
        {label}
      </button>
      {enlarged && (
        <Dialog title={label} wide onClose={() => setEnlarged(false)}>
          <div className="enlarged-screenshot">{picture}</div>
        </Dialog>
      )}
    </>
  );
}

function Difference({ content }: { content: ChangeContent }) {
  const review = useMemo(() => reviewChange(content), [content]);
  const { kind, headline, details = [], beforeScreen, afterScreen } = review ?? {};
  if (beforeScreen && afterScreen)
    return <ScreenDiff before={beforeScreen} after={afterScreen} labels={['Golden', 'This run']} />;
  const only = afterScreen ?? beforeScreen;
  const words = [headline, ...(kind === 'screen' ? details : [])].join(': ');
  return (
    <div className="pane">
      <Notice tone="accent">
        <p className="sentence">{words}</p>
      </Notice>
      {only ? (
        <div className="lone-screen">
          <ScreenView screen={only} label={afterScreen ? 'This run' : 'Golden'} />
        </div>
      ) : kind === 'guards' ? (
        <GuardsDiff {...content} />
      ) : (
        <TextDiff {...content} />
      )}
    </div>
  );
}

export function ChangePane({ id }: { id: string }) {
  const { value: content, error } = useRequest(id, () => call('review:content', { id }));
  if (error) return <ErrorState title="This change cannot be shown">{error}</ErrorState>;
  if (!content) return <Loading label="Loading the change" />;
  const { screenshots, receipts } = content;
  return (
    <>
      <Difference content={content} />
      {screenshots.length > 0 && (
        <section className="review-screenshots" aria-label="Native screenshots">
          {screenshots.map((shot) => (
            <Screenshot key={shot.folder} {...shot} />
          ))}
        </section>
      )}
      {receipts.length > 0 && (
        <details className="earlier-receipts">
          <summary className="truncate muted">
            Earlier receipts ({receipts.length}) · {receipts.at(-1)?.date} · {receipts.at(-1)?.text}
          </summary>
          {receipts.map((receipt, index) => <ReceiptCard key={index} {...receipt} />).reverse()}
        </details>
      )}
    </>
  );
}
