import './app.css';
import { Suspense, useEffect } from 'react';
import { useProjectCommands } from '../project/project-commands.ts';
import { useProject } from '../project/store.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Loading } from '../ui/States.tsx';
import { useAppCommands } from './app-commands.ts';
import { DropZone } from './DropZone.tsx';
import { useNativeMenu } from './native-menu.ts';
import { Rail } from './Rail.tsx';
import { StatusBar } from './StatusBar.tsx';
import { useApp } from './store.ts';
import { VIEWS, type View } from './views.tsx';
import { Welcome } from './Welcome.tsx';

/** Apart from the views, which need not be drawn again each time that a command changes. */
function Commands() {
  useAppCommands();
  useProjectCommands();
  useNativeMenu();
  return null;
}

export function App() {
  const ready = useApp((state) => state.ready);
  const id = useApp((state) => state.view);
  const project = useProject((state) => state.project);
  const view: View = VIEWS[id];
  useEffect(() => {
    document.title = project ? `${project.name} – ttyproof` : 'ttyproof';
  }, [project]);
  const Content = view.needsProject && !project ? Welcome : view.Component;
  return (
    <div className="app">
      <Commands />
      <Rail />
      <main className="pane" aria-label={view.title}>
        <ErrorBoundary key={`${id} ${project?.folder}`}>
          <Suspense fallback={<Loading label="Loading" />}>
            {ready ? <Content /> : <Loading label="Opening" />}
          </Suspense>
        </ErrorBoundary>
      </main>
      <StatusBar />
      <DropZone />
    </div>
  );
}
