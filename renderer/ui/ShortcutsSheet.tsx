import { groupCommands, useCommandList } from './commands.ts';
import { Dialog } from './Dialog.tsx';
import { Kbd } from './Kbd.tsx';

export function ShortcutsSheet({ onClose }: { onClose(): void }) {
  const groups = groupCommands(useCommandList().filter(({ shortcut }) => shortcut));
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="shortcuts" tabIndex={0} data-autofocus>
        {groups.map(([group, commands]) => (
          <section key={group}>
            <h3 className="section-title">{group}</h3>
            {commands.map(({ id, title, shortcut = '' }) => (
              <div key={id} className="shortcut">
                {title}
                <Kbd shortcut={shortcut} />
              </div>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
