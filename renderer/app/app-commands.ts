import { useCommands } from '../ui/commands.ts';
import { send } from './bridge.ts';
import { showView, useApp } from './store.ts';
import { VIEW_IDS, VIEWS, viewShortcut } from './views.tsx';

export const OPENERS = {
  project: { title: 'Open a project…', shortcut: 'Mod+O' },
  runs: { title: 'Open an artifact folder…', shortcut: 'Mod+Shift+O' },
  cast: { title: 'Open an asciicast…', shortcut: 'Mod+Shift+A' },
} as const;

export function useAppCommands(): void {
  const recents = useApp((state) => state.recents);
  useCommands([
    ...(['project', 'runs', 'cast'] as const).map((kind) => ({
      id: `open-${kind}`,
      ...OPENERS[kind],
      group: 'File',
      inFields: true,
      run: () => send('open:dialog', kind),
    })),
    ...VIEW_IDS.map((id) => ({
      id: `view-${id}`,
      title: VIEWS[id].title,
      group: 'View',
      shortcut: viewShortcut(id),
      inFields: true,
      run: () => showView(id),
    })),
    {
      id: 'sidebar',
      title: 'Toggle the sidebar',
      group: 'View',
      shortcut: 'Mod+B',
      run: () => useApp.setState(({ sidebar }) => ({ sidebar: !sidebar })),
    },
    ...recents.map((folder) => ({
      id: `recent-${folder}`,
      title: folder,
      group: 'Open recent',
      run: () => send('open:recent', folder),
    })),
  ]);
}
