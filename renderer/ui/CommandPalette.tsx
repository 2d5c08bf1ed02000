import { Command as Menu } from 'cmdk';
import { flushSync } from 'react-dom';
import { type Command, groupCommands, useCommandList } from './commands.ts';
import { Modal } from './Dialog.tsx';
import { Kbd } from './Kbd.tsx';

export function CommandPalette({ onClose }: { onClose(): void }) {
  const commands = useCommandList().filter(({ id, disabled }) => !disabled && id !== 'palette');
  const choose = (command: Command): void => {
    // Closing gives the focus back, which must come before a command that moves it.
    flushSync(onClose);
    command.run();
  };
  return (
    <Modal title="Command palette" className="palette" onClose={onClose}>
      <Menu label="Commands" loop>
        <Menu.Input placeholder="Type a command" data-autofocus />
        <Menu.List>
          <Menu.Empty>No command matches.</Menu.Empty>
          {groupCommands(commands).map(([group, members]) => (
            <Menu.Group key={group} heading={group}>
              {members.map((command) => (
                <Menu.Item key={command.id} value={`${command.title} ${group}`} onSelect={() => choose(command)}>
                  <span className="truncate">{command.title}</span>
                  {command.shortcut && <Kbd shortcut={command.shortcut} />}
                </Menu.Item>
              ))}
            </Menu.Group>
          ))}
        </Menu.List>
      </Menu>
    </Modal>
  );
}
