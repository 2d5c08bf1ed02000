// A shortcut is modifiers and a `KeyboardEvent.key`, joined by "+": `Mod+K`, `Shift+ArrowLeft`, `Space`, `?`.
// `Mod` is Command on macOS and Ctrl elsewhere.
const IS_MAC = navigator.platform.startsWith('Mac');

const KEY_LABELS: Record<string, string> = {
  ...(IS_MAC ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const partsOf = (shortcut: string): string[] => shortcut.split(/\+(?!$)/);

export function shortcutLabels(shortcut: string): string[] {
  return partsOf(shortcut).map((part) => KEY_LABELS[part] ?? (part.length === 1 ? part.toUpperCase() : part));
}

/** A tooltip that teaches the shortcut. */
export function withShortcut(label: string, shortcut?: string): string {
  return shortcut ? `${label} (${shortcutLabels(shortcut).join(IS_MAC ? '' : '+')})` : label;
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = partsOf(shortcut);
  const key = parts.pop() as string;
  const mod = parts.includes('Mod');
  // Which symbols and digits need Shift depends on the keyboard layout.
  const isSymbol = /^[^a-z]$/i.test(key);
  return (
    (event.key === ' ' ? 'space' : event.key.toLowerCase()) === key.toLowerCase() &&
    event.metaKey === (mod && IS_MAC) &&
    event.ctrlKey === (parts.includes('Ctrl') || (mod && !IS_MAC)) &&
    event.altKey === parts.includes('Alt') &&
    (isSymbol || event.shiftKey === parts.includes('Shift'))
  );
}
