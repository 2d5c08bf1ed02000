import { send } from '../app/bridge.ts';
import { showView } from '../app/store.ts';

/** Opens the recorder on an existing scenario, after this many of its steps. */
export function recordFrom(id: string, after?: number): void {
  showView('recorder');
  send('record:continue', { id, after });
}
