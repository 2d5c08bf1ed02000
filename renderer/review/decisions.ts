import { create } from 'zustand';
import { listen } from '../app/bridge.ts';
import { showView } from '../app/store.ts';
import { projectListing } from '../project/store.ts';
import { storage } from '../ui/storage.ts';

export type Decision = 'accept' | 'reject' | 'skip';

interface ReviewState {
  /** By change id. An accept is only a mark until its receipt is written. */
  decisions: Record<string, Decision | undefined>;
  source: 'project' | 'opened';
  /** The key of the selected row. */
  selected?: string;
  /** The scenario to go to, once the queue is there. */
  wanted?: string;
  /** The person's part of the receipt, kept while they go back to the queue. */
  why: string;
  /** What Undo would take back. */
  accepted?: { changes: number; scenarioIds: string[] };
}

const REJECTED_KEY = 'rejected-changes';
/** Ids of changes that are long gone are never asked for again, and only need a bound. */
const MAX_REJECTED = 10_000;

export const useReview = create<ReviewState>(() => ({
  decisions: Object.fromEntries((storage.getItem(REJECTED_KEY)?.split(' ') ?? []).map((id) => [id, 'reject'])),
  source: 'project',
  why: '',
}));

listen('open:project', () => useReview.setState({ source: 'project', accepted: undefined }));
listen('open:runs', () => useReview.setState({ source: 'project' }));

/** A rejection is remembered for as long as the same change keeps coming back. */
export function decide(ids: string[], decision: Decision | undefined): void {
  const decisions = { ...useReview.getState().decisions, ...Object.fromEntries(ids.map((id) => [id, decision])) };
  useReview.setState({ decisions });
  const rejected = Object.keys(decisions).filter((id) => decisions[id] === 'reject');
  storage.setItem(REJECTED_KEY, rejected.slice(-MAX_REJECTED).join(' '));
}

export function reviewScenario(id: string): void {
  useReview.setState({ wanted: id, source: 'project' });
  showView('review');
}

export function useWaitingCount(): number {
  const decisions = useReview((state) => state.decisions);
  return projectListing(
    ({ entries }) => entries.flatMap(({ pending }) => pending).filter((id) => decisions[id] !== 'reject').length,
  );
}
