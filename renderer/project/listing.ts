import { create } from 'zustand';
import type { ScenarioEntry } from '../../shared/listing.ts';
import type { DisplayStatus } from '../ui/Status.tsx';
import { needsAttention, statusOf } from './status.ts';

export interface ListingState {
  entries: ScenarioEntry[];
  selected?: string;
  /** The user made the selection, so a failure elsewhere does not take it from them. */
  chosen: boolean;
  query: string;
  /** Empty for all. */
  statuses: DisplayStatus[];
  /** The paths of the folders that are folded. */
  folded: string[];
}

export const EMPTY_LISTING: ListingState = {
  entries: [],
  selected: undefined,
  chosen: false,
  query: '',
  statuses: [],
  folded: [],
};

/** A list of scenarios and how the user is looking at it. The project has one, and an opened artifact folder another. */
export const createListing = () => create<ListingState>(() => EMPTY_LISTING);
export type Listing = ReturnType<typeof createListing>;

/** The entries that the search and the filters let through. `@word` asks for a tag. */
export function shownEntries({ entries, query, statuses }: Pick<ListingState, 'entries' | 'query' | 'statuses'>) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return entries.filter((entry) => {
    // One that is being rerun stays in the list from which it was started.
    if (statuses.length > 0 && !entry.activity && !statuses.includes(statusOf(entry))) return false;
    const text = [entry.name, entry.description, ...entry.tags.map((tag) => `@${tag}`)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** Unless the user has chosen, the selection goes to the first new failure, or else to something that is running. */
export function setEntries(listing: Listing, entries: ScenarioEntry[]): void {
  listing.setState((state) => {
    const current = entries.find(({ id }) => id === state.selected);
    if (current && (state.chosen || statusOf(current) === 'FAILED')) return { entries };
    const unchanged = new Set(state.entries);
    const next =
      entries.find((entry) => !unchanged.has(entry) && statusOf(entry) === 'FAILED') ??
      (current?.activity === 'QUEUED' ? entries.find(({ activity }) => activity === 'RUNNING') : undefined) ??
      current ??
      entries[0];
    return { entries, selected: next?.id };
  });
}

export function select(listing: Listing, id: string): void {
  listing.setState(({ entries, folded }) => {
    const name = entries.find((entry) => entry.id === id)?.name;
    return { selected: id, chosen: true, folded: folded.filter((path) => !name?.startsWith(`${path}/`)) };
  });
}

/** Goes to the next or the previous scenario that is shown, around the ends. */
export function selectNeighbour(listing: Listing, step: 1 | -1, onlyProblems = false): void {
  const state = listing.getState();
  const shown = step > 0 ? shownEntries(state) : shownEntries(state).reverse();
  const at = shown.findIndex(({ id }) => id === state.selected) + 1;
  const next = [...shown.slice(at), ...shown.slice(0, at)].find((entry) => !onlyProblems || needsAttention(entry));
  if (next) select(listing, next.id);
}
