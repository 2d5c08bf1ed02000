import { type KeyboardEvent, useState } from 'react';
import { receiptProblem } from '../../shared/golden/receipts.ts';
import type { QueuedChange } from '../../shared/listing.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Kbd } from '../ui/Kbd.tsx';
import { Notice } from '../ui/States.tsx';
import { matchesShortcut } from '../ui/shortcut.ts';
import { messageOf } from '../ui/toasts.tsx';
import { decide, useReview } from './decisions.ts';
import { describeSpread, draftReceipt, scenarioIdsOf } from './queue.ts';

export function ReceiptDialog({ changes, onClose }: { changes: QueuedChange[]; onClose(): void }) {
  const [what, setWhat] = useState(() => draftReceipt(changes));
  const why = useReview((state) => state.why);
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<string>();
  const disabled = saving || (receiptProblem(what) ?? receiptProblem(why)) !== undefined;

  const accept = async (): Promise<void> => {
    const ids = changes.map(({ id }) => id);
    setSaving(true);
    try {
      await call('review:accept', { source: useReview.getState().source, ids, what, why });
      decide(ids, undefined);
      useReview.setState({
        selected: undefined,
        why: '',
        accepted: { changes: ids.length, scenarioIds: scenarioIdsOf(changes) },
      });
      onClose();
    } catch (failure) {
      setError(messageOf(failure));
      setSaving(false);
    }
  };
  const onKeyDown = ({ nativeEvent }: KeyboardEvent): void => {
    if (!disabled && matchesShortcut(nativeEvent, 'Mod+Enter')) void accept();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Back to the queue</Button>
      <Button variant="primary" disabled={disabled} onClick={accept}>
        Accept {count(changes.length, 'change')} <Kbd shortcut="Mod+Enter" />
      </Button>
    </>
  );
  return (
    <Dialog title="Write the receipt" footer={footer} onClose={onClose}>
      <p className="muted">
        This accepts {describeSpread(changes)}. The receipt is kept in <code>receipts.md</code> beside each golden, for
        whoever reviews the commit.
      </p>
      <label className="field">
        What changed
        <textarea
          className="input receipt-text"
          value={what}
          onChange={({ target }) => setWhat(target.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <label className="field">
        Why it is right
        <textarea
          className="input receipt-text"
          required
          placeholder="Name the behaviour that was meant to change"
          value={why}
          data-autofocus
          onChange={({ target }) => useReview.setState({ why: target.value })}
          onKeyDown={onKeyDown}
        />
      </label>
      {error && <Notice tone="fail">Nothing was accepted: {error}</Notice>}
    </Dialog>
  );
}
