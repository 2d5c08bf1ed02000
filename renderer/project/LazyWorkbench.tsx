import { type ComponentProps, lazy, Suspense } from 'react';
import { Loading } from '../ui/States.tsx';

const Workbench = lazy(async () => ({ default: (await import('../workbench/Workbench.tsx')).Workbench }));

/** The terminal and the editor are most of the app's code, and the list is usable without them. */
export function LazyWorkbench(props: ComponentProps<typeof Workbench>) {
  return (
    <Suspense fallback={<Loading label="Opening the run" />}>
      <Workbench {...props} />
    </Suspense>
  );
}
