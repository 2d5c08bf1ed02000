import { ReceiptText } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Receipt } from '../../shared/golden/receipts.ts';
import type { Reply } from '../../shared/ipc.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { SearchField } from '../ui/SearchField.tsx';
import { EmptyState, ErrorState, Loading } from '../ui/States.tsx';

/** More is a matter for the search. */
const MAX_SHOWN = 100;

export function ReceiptCard({ date, text, changes }: Receipt) {
  return (
    <article className="receipt">
      <time className="muted">{date}</time>
      <div>
        <p>{text}</p>
        <details>
          <summary className="muted">{count(changes.length, 'change')}</summary>
          <pre className="muted">{changes.join('\n')}</pre>
        </details>
      </div>
    </article>
  );
}

/** One accept leaves the same receipt with each of its scenarios. Newest first. */
function merge(found: Reply<'review:receipts'>): Receipt[] {
  const merged = new Map<string, Receipt>();
  for (const { date, text, changes, scenario } of found) {
    const receipt = merged.get(date + text) ?? { date, text, changes: [] };
    receipt.changes.push(...changes.map((change) => `${scenario}: ${change}`));
    merged.set(date + text, receipt);
  }
  return [...merged.values()].reverse().sort((a, b) => b.date.localeCompare(a.date));
}

/** `version` changes when they may have. */
export function Receipts({ version }: { version: string }) {
  const { value, error } = useRequest(version, async () => merge(await call('review:receipts')));
  const [query, setQuery] = useState('');
  const shown = useMemo(
    () => value?.filter((receipt) => Object.values(receipt).join().toLowerCase().includes(query.toLowerCase())),
    [value, query],
  );
  if (error) return <ErrorState title="The receipts cannot be read">{error}</ErrorState>;
  if (!shown) return <Loading label="Reading the receipts" />;
  if (value?.length === 0) {
    return (
      <EmptyState icon={ReceiptText} title="No receipts yet">
        Each accepted change leaves a receipt that says why the golden changed.
      </EmptyState>
    );
  }
  return (
    <div className="scroll">
      <div className="receipts">
        <SearchField label="Search receipts and scenarios" value={query} onChange={setQuery} />
        {shown.slice(0, MAX_SHOWN).map((receipt) => (
          <ReceiptCard key={receipt.date + receipt.text} {...receipt} />
        ))}
        {shown.length > MAX_SHOWN && <p className="muted">Search to find the {shown.length - MAX_SHOWN} older ones.</p>}
        {shown.length === 0 && <p className="muted">No receipt matches.</p>}
      </div>
    </div>
  );
}
