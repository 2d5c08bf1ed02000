import { useEffect, useState } from 'react';
import { messageOf } from '../../ui/toasts.tsx';

export interface Loaded<Value> {
  /** While `pending`, this is still what the function before gave. */
  value?: Value;
  error?: string;
  pending: boolean;
}

/** Calls a function whenever it is another one, so give it one from `useCallback`. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<{ load?: unknown; value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ load, value }),
      (error) => wanted && setResult({ load, error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  const pending = result.load !== load;
  return { value: result.value, error: pending ? undefined : result.error, pending };
}
