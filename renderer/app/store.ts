import { create } from 'zustand';
import { toast, toastError } from '../ui/toasts.tsx';
import { call, listen } from './bridge.ts';
import type { ViewId } from './views.tsx';

interface AppState {
  /** Until main has said what is open, nothing is shown, so the first-run screen never flashes by. */
  ready: boolean;
  view: ViewId;
  sidebar: boolean;
  recents: string[];
}

export const useApp = create<AppState>(() => ({ ready: false, view: 'scenarios', sidebar: true, recents: [] }));

export function showView(view: ViewId): void {
  useApp.setState({ view });
}

export function connect(): void {
  listen('app:error', (message) => toast(message, { tone: 'fail' }));
  listen('open:recents', (recents) => useApp.setState({ recents }));
  listen('open:project', () => showView('scenarios'));
  listen('open:runs', () => showView('opened'));
  call('app:ready')
    .catch(toastError)
    .finally(() => useApp.setState({ ready: true }));
}
