import { Command, Keyboard, Moon, Sun } from 'lucide-react';
import { IconButton } from '../ui/Button.tsx';
import { runCommand } from '../ui/commands.ts';
import { withShortcut } from '../ui/shortcut.ts';
import { toggleTheme, useTheme } from '../ui/theme.ts';
import { showView, useApp } from './store.ts';
import { VIEW_IDS, VIEWS, type View, type ViewId, viewShortcut } from './views.tsx';

const useNoCount = (): number => 0;

function ViewButton({ id }: { id: ViewId }) {
  const { title, icon: Icon, useCount = useNoCount }: View = VIEWS[id];
  const current = useApp(({ view }) => view === id);
  const count = useCount();
  return (
    <button
      type="button"
      className="rail-view"
      aria-current={current ? 'page' : undefined}
      aria-label={count > 0 ? `${title}, ${count} waiting` : title}
      title={withShortcut(title, viewShortcut(id))}
      onClick={() => showView(id)}
    >
      <Icon aria-hidden />
      {count > 0 && <span className="rail-count">{count > 99 ? '99+' : count}</span>}
    </button>
  );
}

export function Rail() {
  const { theme } = useTheme();
  return (
    <nav className="rail" aria-label="Views">
      {VIEW_IDS.map((id) => (
        <ViewButton key={id} id={id} />
      ))}
      <span className="spacer" />
      <IconButton icon={Command} label="Command palette" shortcut="Mod+K" onClick={() => runCommand('palette')} />
      <IconButton icon={Keyboard} label="Keyboard shortcuts" shortcut="?" onClick={() => runCommand('shortcuts')} />
      <IconButton icon={theme === 'dark' ? Sun : Moon} label="Toggle light and dark" onClick={toggleTheme} />
    </nav>
  );
}
