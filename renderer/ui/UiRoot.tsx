import './theme.css';
import { type ReactNode, useState } from 'react';
import { CommandPalette } from './CommandPalette.tsx';
import { useCommands, useShortcuts } from './commands.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { ShortcutsSheet } from './ShortcutsSheet.tsx';
import { chooseTheme, toggleTheme, useAppliedTheme } from './theme.ts';
import { Toasts } from './toasts.tsx';

/** What the app and the report both stand on: styles, theme, shortcuts, the palette and toasts. */
export function UiRoot({ children }: { children: ReactNode }) {
  const [overlay, setOverlay] = useState<'palette' | 'shortcuts'>();
  const close = (): void => setOverlay(undefined);
  useAppliedTheme();
  useShortcuts();
  useCommands([
    {
      id: 'palette',
      title: 'Command palette',
      group: 'View',
      shortcut: 'Mod+K',
      inFields: true,
      run: () => setOverlay('palette'),
    },
    { id: 'theme', title: 'Toggle light and dark', group: 'View', shortcut: 'Mod+Shift+L', run: toggleTheme },
    { id: 'theme-system', title: 'Follow the system theme', group: 'View', run: () => chooseTheme('system') },
    { id: 'shortcuts', title: 'Keyboard shortcuts', group: 'Help', shortcut: '?', run: () => setOverlay('shortcuts') },
  ]);
  return (
    <>
      <ErrorBoundary>{children}</ErrorBoundary>
      {overlay === 'palette' && <CommandPalette onClose={close} />}
      {overlay === 'shortcuts' && <ShortcutsSheet onClose={close} />}
      <Toasts />
    </>
  );
}
