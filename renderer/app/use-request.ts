import { useCallback } from 'react';
import { type Loaded, useLoaded } from '../workbench/parts/use-loaded.ts';

/** Asks again only when `key` changes, for an answer that depends on what is on disk. */
export function useRequest<Value>(key: string, ask: () => Promise<Value>): Loaded<Value> {
  return useLoaded(useCallback(ask, [key]));
}
