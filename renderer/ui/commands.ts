// The one list of what the user can do. It feeds the shortcuts, the palette, the shortcuts sheet and the native menu.
import { useEffect, useId, useRef } from 'react';
import { create } from 'zustand';
import { matchesShortcut } from './shortcut.ts';

export interface Command {
  id: string;
  title: string;
  group: string;
  /** See shortcut.ts for the syntax. */
  shortcut?: string;
  /** Lets a `Mod+` shortcut that means nothing to a text field work there too. */
  inFields?: boolean;
  disabled?: boolean;
  run(): unknown;
}

const useRegistry = create<{ byOwner: ReadonlyMap<string, Command[]>; commands: Command[] }>(() => ({
  byOwner: new Map(),
  commands: [],
}));

function register(owner: string, commands?: Command[]): void {
  const byOwner = new Map(useRegistry.getState().byOwner);
  if (commands) byOwner.set(owner, commands);
  else byOwner.delete(owner);
  const byId = new Map([...byOwner.values()].flat().map((command) => [command.id, command]));
  useRegistry.setState({ byOwner, commands: [...byId.values()] });
}

/** Offers commands while the component is mounted. The list need not be memoized. */
export function useCommands(commands: Command[]): void {
  const owner = useId();
  const latest = useRef(commands);
  latest.current = commands;
  const signature = JSON.stringify(commands);
  useEffect(() => {
    const described = JSON.parse(signature) as Omit<Command, 'run'>[];
    const run = (id: string): unknown => latest.current.find((command) => command.id === id)?.run();
    register(
      owner,
      described.map((command) => ({ ...command, run: () => run(command.id) })),
    );
  }, [owner, signature]);
  useEffect(() => () => register(owner), [owner]);
}

export function useCommandList(): Command[] {
  return useRegistry((state) => state.commands);
}

export function groupCommands(commands: Command[]): [group: string, commands: Command[]][] {
  const groups = [...new Set(commands.map(({ group }) => group))];
  return groups.map((name) => [name, commands.filter(({ group }) => group === name)]);
}

export function runCommand(id: string): void {
  useRegistry
    .getState()
    .commands.find((command) => command.id === id && !command.disabled)
    ?.run();
}

/** Whether every key typed at this element belongs to it, as in the recorder's terminal. */
export function capturesKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-captures-keys]') !== null;
}

function handleKey(event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || event.isComposing || capturesKeys(target)) return;
  if (!(target instanceof Element) || document.querySelector('dialog[open]')) return;
  const isPress = (event.key === ' ' || event.key === 'Enter') && !event.ctrlKey && !event.metaKey;
  if (isPress && target.matches('button, summary, a, input')) return;
  const inField = target.matches(':read-write, select');
  const command = useRegistry
    .getState()
    .commands.findLast(
      ({ shortcut, inFields, disabled }) =>
        shortcut && !disabled && (inFields || !inField) && matchesShortcut(event, shortcut),
    );
  if (!command) return;
  event.preventDefault();
  command.run();
}

export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', handleKey);
    return () => window.removeEventListener('keydown', handleKey);
  }, []);
}
